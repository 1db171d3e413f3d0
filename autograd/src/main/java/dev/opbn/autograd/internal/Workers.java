package dev.opbn.autograd.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The calling thread and its helpers. A step hands work over dozens of times, so a helper spins briefly before it
 * sleeps; and the caller takes any part that no helper has claimed, so a late helper holds nothing up.
 */
public final class Workers implements AutoCloseable {
    /** Elementwise work goes in blocks of this many floats, so that several passes over one stay in L1. */
    public static final int BLOCK = 2048;

    private static final int SMALLEST_SHARE = 4 * BLOCK;
    private static final long SPIN_NANOS = 300_000;
    private static final int SPINS_BEFORE_YIELDING = 64;

    private final int threads;
    private final KernelSet kernelSet;
    private final Worker caller;
    private final List<Thread> helpers = new ArrayList<>();
    private volatile @Nullable Job job;
    private volatile boolean closed;

    /** What one thread computes with. */
    record Worker(Kernels kernels, BlockProduct products) {}

    interface Task {
        void run(Worker worker, int part);
    }

    /** Work on a range of elements or rows. */
    public interface Range {
        void run(Kernels kernels, int from, int to);
    }

    public Workers(int threads, KernelSet kernelSet) {
        this.threads = threads;
        this.kernelSet = kernelSet;
        caller = newWorker();
    }

    public int threads() {
        return threads;
    }

    /** The calling thread's kernels. */
    public Kernels kernels() {
        return caller.kernels();
    }

    /** Covers {@code size} elements in blocks whose bounds do not depend on the number of threads. */
    public void forBlocks(int size, Range range) {
        int parts = partsFor(size);
        if (parts == 1) {
            runBlocks(caller.kernels(), range, 0, size);
            return;
        }
        long blocks = (size + BLOCK - 1L) / BLOCK;
        run(
                parts,
                (worker, part) -> runBlocks(worker.kernels(), range, (int) (blocks * part / parts * BLOCK), (int)
                        Math.min(size, blocks * (part + 1) / parts * BLOCK)));
    }

    /** Shares out {@code count} independent lines of {@code length} floats each. */
    public void forLines(int count, int length, Range range) {
        int parts = partsFor((long) count * length);
        if (parts == 1) {
            range.run(caller.kernels(), 0, count);
            return;
        }
        run(
                parts,
                (worker, part) -> range.run(
                        worker.kernels(), (int) ((long) count * part / parts), (int) (count * (part + 1L) / parts)));
    }

    void run(int parts, Task task) {
        if (parts == 1) {
            task.run(caller, 0);
            return;
        }
        while (helpers.size() < parts - 1) {
            startHelper();
        }
        Job current = new Job(parts, task);
        job = current;
        for (int i = 0; i < parts - 1; i++) {
            LockSupport.unpark(helpers.get(i));
        }
        current.run(caller, 0);
        current.runUnclaimed(caller);
        for (int spins = 0; current.unfinished.get() > 0; spins++) {
            pause(spins);
        }
        job = null;
        current.rethrow();
    }

    @Override
    public void close() {
        closed = true;
        helpers.forEach(LockSupport::unpark);
    }

    private int partsFor(long floats) {
        return (int) Math.max(1, Math.min(threads, floats / SMALLEST_SHARE));
    }

    private static void runBlocks(Kernels kernels, Range range, int from, int to) {
        for (int at = from; at < to; at += BLOCK) {
            range.run(kernels, at, Math.min(to, at + BLOCK));
        }
    }

    private Worker newWorker() {
        return new Worker(kernelSet.newKernels(), new BlockProduct(kernelSet.newTiles()));
    }

    private void startHelper() {
        Worker worker = newWorker();
        Thread helper = new Thread(() -> help(worker), "opbn-worker-" + (helpers.size() + 1));
        helper.setDaemon(true);
        helper.start();
        helpers.add(helper);
    }

    private void help(Worker worker) {
        long idleSince = System.nanoTime();
        for (int spins = 0; !closed; spins++) {
            Job current = job;
            if (current != null && current.runUnclaimed(worker)) {
                idleSince = System.nanoTime();
                spins = 0;
            } else if (System.nanoTime() - idleSince < SPIN_NANOS) {
                pause(spins);
            } else {
                LockSupport.park(this);
                idleSince = System.nanoTime();
            }
        }
    }

    /** Yielding lets another process have the core when there are more threads than cores. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void pause(int spins) {
        if (spins < SPINS_BEFORE_YIELDING) {
            Thread.onSpinWait();
        } else {
            Thread.yield();
        }
    }

    private static final class Job {
        private final int parts;
        private final Task task;
        private final AtomicInteger claimed = new AtomicInteger(1);
        private final AtomicInteger unfinished;
        private volatile @Nullable Throwable failure;

        Job(int parts, Task task) {
            this.parts = parts;
            this.task = task;
            unfinished = new AtomicInteger(parts);
        }

        boolean runUnclaimed(Worker worker) {
            boolean ran = false;
            for (int part = claimed.get(); part < parts; part = claimed.get()) {
                if (claimed.compareAndSet(part, part + 1)) {
                    run(worker, part);
                    ran = true;
                }
            }
            return ran;
        }

        void run(Worker worker, int part) {
            try {
                task.run(worker, part);
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
            } finally {
                unfinished.decrementAndGet();
            }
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
    }
}
