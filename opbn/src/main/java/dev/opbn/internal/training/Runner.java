package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.STOP_AT;

import dev.opbn.internal.elbo.Elbo;
import dev.opbn.internal.storage.Ledger;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;

/** Takes fits through their steps, one stage after another, with progress, checkpoints and cancellation. */
final class Runner {
    private static final int STEPS_BETWEEN_SNAPSHOTS = 100;
    private static final int STEPS_BETWEEN_REPORTS = 10;
    private static final long LEAST_NANOS_BETWEEN_CHECKPOINTS = 2_000_000_000L;

    /** Checkpoints are spaced so that writing them takes at most one part in this many of the time. */
    private static final int CHECKPOINT_SPACING = 100;

    private final Controls controls;
    private final Ledger ledger;
    private int stepsBefore;
    private int stepsInAll;
    private long nextCheckpoint = System.nanoTime() + LEAST_NANOS_BETWEEN_CHECKPOINTS;

    /** The objective stopped being finite. The fit has been put back to weights at which it was. */
    static final class Diverged extends RuntimeException {
        final transient Fit fit;
        final String stage;
        final int step;

        Diverged(Fit fit, String stage, int step) {
            this.fit = fit;
            this.stage = stage;
            this.step = step;
        }
    }

    Runner(Controls controls, Ledger ledger) {
        this.controls = controls;
        this.ledger = ledger;
    }

    Ledger ledger() {
        return ledger;
    }

    /** Says how many steps the stages still to come will take. */
    void expect(long steps) {
        stepsInAll = (int) Math.min(Integer.MAX_VALUE, stepsBefore + steps);
    }

    /**
     * Runs what is left of a stage. The observer hears the number of steps done after each, and keeps its findings in
     * the ledger, since a stage that a checkpoint shows as finished is not run again.
     */
    void run(String stage, Fit fit, IntConsumer observer) {
        int steps = fit.settings().get(STOP_AT);
        float[] done = ledger.array(stage + "/steps", 1);
        if (done[0] > 0 && done[0] < steps) {
            ledger.restore(fit.state());
            fit.resumeAt((int) done[0]);
        }
        Curve curve = new Curve(ledger, stage, steps);
        List<float[]> lastGood = fit.values().stream().map(float[]::clone).toList();
        for (int step = (int) done[0]; step < steps; step++) {
            if (controls.cancelled().getAsBoolean() || Thread.currentThread().isInterrupted()) {
                cancel(fit);
            }
            if (System.nanoTime() - nextCheckpoint > 0) {
                checkpoint(fit);
            }
            Elbo elbo = fit.forward(step);
            float total = elbo.total().scalar();
            if (!Float.isFinite(total)) {
                throw diverged(stage, fit, step, lastGood);
            }
            if (step % STEPS_BETWEEN_SNAPSHOTS == 0) {
                copy(fit.values(), lastGood);
            }
            fit.backward(elbo);
            fit.update(step);
            curve.add(step, elbo);
            done[0] = step + 1f;
            if (step + 1 == steps && !Float.isFinite(fit.forward(steps).total().scalar())) {
                throw diverged(stage, fit, steps, lastGood);
            }
            observer.accept(step + 1);
            if ((step + 1) % STEPS_BETWEEN_REPORTS == 0 || step + 1 == steps) {
                controls.listener().onProgress(stage, stepsBefore + step + 1, stepsInAll, total);
            }
        }
        stepsBefore += steps;
    }

    private void cancel(Fit fit) {
        // An interrupted thread cannot write to a file channel.
        boolean interrupted = Thread.interrupted();
        try {
            checkpoint(fit);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        throw new CancellationException("Training was cancelled");
    }

    private void checkpoint(Fit fit) {
        long start = System.nanoTime();
        Path file = controls.checkpoint();
        if (file != null) {
            ledger.save(file, fit.state());
        }
        long end = System.nanoTime();
        nextCheckpoint = end + Math.max(LEAST_NANOS_BETWEEN_CHECKPOINTS, CHECKPOINT_SPACING * (end - start));
    }

    private static Diverged diverged(String stage, Fit fit, int step, List<float[]> lastGood) {
        copy(lastGood, fit.values());
        return new Diverged(fit, stage, step);
    }

    private static void copy(List<float[]> from, List<float[]> to) {
        for (int i = 0; i < from.size(); i++) {
            System.arraycopy(from.get(i), 0, to.get(i), 0, from.get(i).length);
        }
    }
}
