package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.FitState;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One fit of the paper's model on its way to its last stop. */
final class FitJob implements Job {
    private final Checkpoint.FitId id;
    private final Candidate candidate;
    private final Function<Tape, Fit> start;
    private final Optional<Fold> fold;

    /** Fair, or a checkpoint might wait for the whole fit. */
    private final Lock lock = new ReentrantLock(true);

    private final List<Finding> findings = new ArrayList<>();
    private Optional<FitState> saved = Optional.empty();
    private @Nullable Fit fit;
    private volatile int steps;
    private volatile boolean over;

    /** With a fold, the fit is scored at each stop and then dropped. Without one, it is kept. */
    FitJob(Checkpoint.FitId id, Candidate candidate, Optional<Fold> fold, Function<Tape, Fit> start) {
        this.id = id;
        this.candidate = candidate;
        this.fold = fold;
        this.start = start;
    }

    @Override
    public Checkpoint.FitId id() {
        return id;
    }

    @Override
    public int stepsInAll() {
        return candidate.lastStop();
    }

    /** A fit that has diverged counts as done. */
    @Override
    public int stepsDone() {
        return over ? stepsInAll() : steps;
    }

    @Override
    public boolean isOver() {
        return over;
    }

    @Override
    public void resume(Checkpoint.FitProgress progress) {
        findings.addAll(progress.findings());
        saved = progress.state();
        steps = saved.map(FitState::steps).orElse(0);
        over = saved.isEmpty();
    }

    @Override
    public float advance(Tape tape) {
        Fit running = fit != null ? fit : begin(tape);
        lock.lock();
        try {
            fit = running;
            float elbo = running.steps() < stepsInAll() ? running.step(tape) : Float.NaN;
            steps = running.steps();
            if (fold.isPresent() && !running.hasDiverged() && candidate.stops().contains(steps)) {
                findings.add(fold.get().measure(Fitted.of(running, tape), tape));
            }
            over = running.hasDiverged() || steps == stepsInAll();
            if (over && fold.isPresent()) {
                fit = null;
            }
            saved = Optional.empty();
            return elbo;
        } finally {
            lock.unlock();
        }
    }

    private Fit begin(Tape tape) {
        Fit begun = start.apply(tape);
        try {
            saved.ifPresent(begun::resume);
        } catch (IllegalArgumentException other) {
            throw Job.misfit(other);
        }
        return begun;
    }

    @Override
    public Optional<Checkpoint.FitProgress> progress() {
        lock.lock();
        try {
            Optional<FitState> state = fit == null
                    ? saved
                    : Optional.of(fit).filter(kept -> !kept.hasDiverged()).map(Fit::state);
            boolean worthSaving = state.isPresent() || (over && fold.isPresent());
            return worthSaving
                    ? Optional.of(new Checkpoint.FitProgress(List.copyOf(findings), state))
                    : Optional.empty();
        } finally {
            lock.unlock();
        }
    }

    /** What the fit found at a stop, unless it diverged before. */
    Optional<Finding> finding(int stop) {
        int position = candidate.stops().size() - 1 - candidate.stops().indexOf(stop);
        return position < findings.size() ? Optional.of(findings.get(position)) : Optional.empty();
    }

    /** The fit of a job without a fold, once it is over. */
    Fit fit() {
        return Objects.requireNonNull(fit);
    }
}
