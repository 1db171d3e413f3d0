package dev.opbn.autograd.internal;

import dev.opbn.autograd.internal.Workers.Task;
import dev.opbn.autograd.internal.Workers.Worker;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * A task in parts, dealt out to threads. Each thread starts on a run of its own, where its cache is likely to be warm
 * from the last job, and then helps with the others'.
 */
final class Job {
    private final int threads;
    private final int parts;
    private final Task task;
    private final AtomicIntegerArray claimed;
    private final AtomicInteger unfinished;
    private volatile @Nullable Throwable failure;

    Job(int threads, int parts, Task task) {
        this.threads = threads;
        this.parts = parts;
        this.task = task;
        claimed = new AtomicIntegerArray(threads);
        unfinished = new AtomicInteger(parts);
    }

    /** Runs parts until none is unclaimed. */
    void work(Worker worker, int thread) {
        int done = 0;
        for (int turn = 0; turn < threads && thread < threads; turn++) {
            int run = (thread + turn) % threads;
            for (int part = claim(run); part < start(run + 1); part = claim(run)) {
                try {
                    task.run(worker, part);
                } catch (RuntimeException | Error thrown) {
                    failure = thrown;
                }
                done++;
            }
        }
        unfinished.addAndGet(-done);
    }

    boolean isFinished() {
        return unfinished.get() == 0;
    }

    void rethrow() {
        Throwable thrown = failure;
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
        if (thrown instanceof Error error) {
            throw error;
        }
    }

    private int claim(int run) {
        return start(run) + claimed.getAndIncrement(run);
    }

    private int start(int run) {
        return (int) ((long) parts * run / threads);
    }
}
