package dev.opbn.autograd.internal;

import static dev.opbn.autograd.internal.Lanes.LANES;

import com.sun.management.ThreadMXBean;
import dev.opbn.autograd.internal.Kernels.AdamStep;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Has C2 compile the vector kernels before they are needed. Until then they run hundreds of times slower, and HotSpot
 * would wait for tens of thousands of such turns of each. But it also counts calls, and every kernel returns at once
 * from a call with nothing to do. So a few real calls give the profile, and thousands of empty ones the count.
 *
 * <p>The Vector API's own methods have no profile by then. So on the result of a cast, or on a running sum, a kernel
 * first calls {@code lanewise} with a vector: that call is profiled in the kernel. Otherwise JDK 17 would box for good.
 */
final class WarmUp {
    /** HotSpot looks at a method's count once in so many calls. */
    private static final int EMPTY_CALLS = 1024;

    private static final int TURNS = 6;
    private static final long PAUSE_NANOS = 8_000_000;
    private static final int MOST_ROUNDS = 250;

    /** Each has a loop of its own, or it would be called as often as its kernel, and be compiled in its place. */
    private final List<Runnable> cold = new ArrayList<>();

    private final float[] x = new float[Panels.MOST_STEPS * LANES];
    private final float[] y = new float[x.length];
    private final float[] z = new float[x.length];

    private final Strip strip = new Strip();
    private int calls;
    private int turns;
    private int length;

    WarmUp(KernelSet set) {
        Arrays.fill(x, 0.5f);
        addElementwise(new VectorKernels());
        addPairs(new VectorPairKernels());

        addGates(new VectorGateKernels());
        if (set.fma()) {
            addProducts();
        }
    }

    /** A kernel has been compiled once it allocates no vectors. HotSpot forgets one that is not called meanwhile. */
    void run() {
        if (!(ManagementFactory.getThreadMXBean() instanceof ThreadMXBean thread)) {
            return;
        }
        for (int round = 0; round < MOST_ROUNDS && !cold.isEmpty(); round++) {
            cold.removeIf(kernel -> {
                long allocated = thread.getCurrentThreadAllocatedBytes();
                call(kernel, 1, TURNS);
                boolean compiled = thread.getCurrentThreadAllocatedBytes() == allocated;
                call(kernel, EMPTY_CALLS, 0);
                return compiled;
            });
            LockSupport.parkNanos(PAUSE_NANOS);
        }
    }

    private void addElementwise(VectorKernels k) {
        AdamStep step = new AdamStep(0, 0, 0, 1, 1);
        cold.add(() -> {
            while (next()) k.add(x, 1, x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.multiply(x, x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.divide(x, x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.affine(x, 1, 1, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.addProduct(1, x, x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.addQuadratic(x, x, 1, 1, 1, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.addRun(x, 0, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.sum(x, 0, length);
        });
        cold.add(() -> {
            while (next()) k.adam(step, x, y, z, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.sqrt(x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.exp(1, x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.log(x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.abs(x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.finishLogistic(1, 0, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.finishSoftplus(x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.uniform(1, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.finishNormal(x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.finishDropout(0, x, y, 0, length);
        });
    }

    private void addPairs(VectorPairKernels k) {
        int[] rows = new int[TURNS];
        Pairs pairs = new Pairs(rows, rows, 4 * LANES, x, rows);
        cold.add(() -> {
            while (next()) k.addSquares(pairs, x, 0, 0, turns);
        });
        cold.add(() -> {
            while (next()) k.addSquareSlopes(pairs, x, x, y, z, 0, 0, turns);
        });
        cold.add(() -> {
            while (next()) k.addSquaresOfRun(pairs, x, 0, 0, turns);
        });
        cold.add(() -> {
            while (next()) k.addSquareSlopesOfRun(pairs, x, x, y, z, 0, 0, turns);
        });
        cold.add(() -> {
            while (next()) VectorFolds.fold(z, 1, turns * LANES);
        });
    }

    private void addGates(VectorGateKernels k) {
        cold.add(() -> {
            while (next()) k.normalLogit(x, y, 0, length);
        });
        cold.add(() -> {
            while (next()) k.belowLargest(1, y, 0, turns * LANES);
        });
    }

    private void addProducts() {
        strip.a.moveTo(x, 0, LANES);
        strip.start.moveTo(x, 0, 0);
        strip.c.moveTo(y, 0, 2 * LANES);
        cold.add(() -> {
            while (next()) PackedLoops.whole(strip, 0, x, x);
        });
        cold.add(() -> {
            while (next()) PackedLoops.half(strip, 0, x);
        });
        float[][] panels = new float[TURNS][4 * LANES];
        cold.add(() -> {
            while (next()) VectorPanels.copyFourVectorsEach(x, 0, LANES, LANES, LANES, panels, turns, 0);
        });
        if (VectorTiles.TALL) {
            cold.add(() -> {
                while (next()) InPlaceLoops.whole(strip, 0, x, x);
            });
            cold.add(() -> {
                while (next()) InPlaceLoops.half(strip, 0, x);
            });
            cold.add(() -> {
                while (next()) VectorPanels.zipFour(x, 0, LANES, turns * LANES, y, 0);
            });
        }
    }

    private void call(Runnable kernel, int times, int turnsEach) {
        calls = times;
        turns = turnsEach;
        // With a tail, since C2 leaves out a path that it has not seen taken.
        length = turns == 0 ? 0 : turns * LANES + 3;
        strip.depth = 2 * turns;
        kernel.run();
    }

    private boolean next() {
        return calls-- > 0;
    }
}
