package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * Runs jobs side by side, with progress, checkpoints and cancellation. The calling thread takes jobs like any other,
 * and alone talks to the user's listener.
 */
final class Runner {
    private static final int STEPS_BETWEEN_REPORTS = 10;
    private static final long NANOS_BETWEEN_LOOKS = 2_000_000;
    private static final long LEAST_NANOS_BETWEEN_CHECKPOINTS = 2_000_000_000L;

    /** Checkpoints are spaced so that writing them takes at most one part in this many of the time. */
    private static final int CHECKPOINT_SPACING = 100;

    private final Controls controls;
    private final Checkpoint resumed;
    private final Set<Job> known = new LinkedHashSet<>();
    private long stepsToCome;
    private long nextCheckpoint = System.nanoTime() + LEAST_NANOS_BETWEEN_CHECKPOINTS;
    private volatile boolean stopped;
    private String stage = "";
    private volatile float elbo;
    private int reported;

    Runner(Controls controls, Checkpoint resumed) {
        this.controls = controls;
        this.resumed = resumed;
    }

    /** Runs what is left of the jobs, after which there will be at most so many more steps. */
    void run(String name, List<? extends Job> jobs, long stepsAfter) {
        stage = name;
        stepsToCome = stepsAfter;
        for (Job job : jobs) {
            if (known.add(job)) {
                Optional.ofNullable(resumed.fits().get(job.id())).ifPresent(job::resume);
            }
        }
        Queue<Job> waiting = new ConcurrentLinkedQueue<>(
                jobs.stream().filter(job -> !job.isOver()).toList());
        int workers = Math.max(1, Math.min(controls.threads(), waiting.size()));
        int threadsEach = controls.threads() / workers;
        reported = stepsDone();
        CompletableFuture<Void> others = CompletableFuture.allOf(IntStream.range(1, workers)
                .mapToObj(worker ->
                        CompletableFuture.runAsync(() -> work(waiting, threadsEach, () -> {}), Runner::startThread))
                .toArray(CompletableFuture<?>[]::new));
        try {
            work(waiting, threadsEach, this::supervise);
            while (!others.isDone()) {
                supervise();
                LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
            }
        } finally {
            stopped = !others.isDone();
            join(others);
        }
        report(1);
    }

    private void work(Queue<Job> waiting, int threads, Runnable beforeEachStep) {
        try (Tape tape = new Tape(threads)) {
            for (Job job = waiting.poll(); job != null; job = waiting.poll()) {
                while (!job.isOver() && !stopped) {
                    beforeEachStep.run();
                    elbo = job.advance(tape);
                }
            }
        }
    }

    private void supervise() {
        report(STEPS_BETWEEN_REPORTS);
        if (controls.cancelled().getAsBoolean() || Thread.currentThread().isInterrupted()) {
            cancel();
        }
        if (System.nanoTime() - nextCheckpoint > 0) {
            checkpoint();
        }
    }

    private void report(int every) {
        int done = stepsDone();
        if (done / every > reported / every) {
            reported = done;
            long all = stepsToCome + known.stream().mapToLong(Job::stepsInAll).sum();
            controls.listener().onProgress(stage, done, (int) Math.min(Integer.MAX_VALUE, all), elbo);
        }
    }

    private int stepsDone() {
        long done = 0;
        for (Job job : known) {
            done += job.stepsDone();
        }
        return (int) Math.min(Integer.MAX_VALUE, done);
    }

    private void cancel() {
        stopped = true;
        // An interrupted thread cannot write to a file channel.
        boolean interrupted = Thread.interrupted();
        try {
            checkpoint();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
        throw new CancellationException("Training was cancelled");
    }

    private void checkpoint() {
        long start = System.nanoTime();
        Path file = controls.checkpoint();
        if (file != null) {
            Map<Checkpoint.FitId, Checkpoint.FitProgress> fits = new LinkedHashMap<>(resumed.fits());
            known.forEach(job -> job.progress().ifPresent(progress -> fits.put(job.id(), progress)));
            CheckpointFile.write(new Checkpoint(resumed.identity(), fits), file);
        }
        long end = System.nanoTime();
        nextCheckpoint = end + Math.max(LEAST_NANOS_BETWEEN_CHECKPOINTS, CHECKPOINT_SPACING * (end - start));
    }

    private static void startThread(Runnable work) {
        Thread thread = new Thread(work, "opbn-fit");
        thread.setDaemon(true);
        thread.start();
    }

    /** Throws what a worker threw, as it was. */
    private static void join(CompletableFuture<Void> workers) {
        try {
            workers.join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException failure ? failure : wrapped;
        }
    }
}
