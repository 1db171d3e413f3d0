package dev.opbn.bench;

import java.util.concurrent.TimeUnit;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One core's limit: ten independent chains of vector FMAs, in registers. The counter {@code flops} is GFLOP/s. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsPrepend = Workload.VECTOR_FLAG)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class FmaPeak {
    private static final VectorSpecies<Float> SPECIES = FloatVector.SPECIES_PREFERRED;
    private static final int CHAINS = 10;
    private static final int LENGTH = 1000;

    private final float[] memory = new float[(CHAINS + 2) * SPECIES.length()];

    @Benchmark
    public void chains(Flops counter) {
        int n = SPECIES.length();
        FloatVector a = FloatVector.fromArray(SPECIES, memory, CHAINS * n);
        FloatVector b = FloatVector.fromArray(SPECIES, memory, CHAINS * n + n);
        FloatVector c0 = FloatVector.fromArray(SPECIES, memory, 0);
        FloatVector c1 = FloatVector.fromArray(SPECIES, memory, n);
        FloatVector c2 = FloatVector.fromArray(SPECIES, memory, 2 * n);
        FloatVector c3 = FloatVector.fromArray(SPECIES, memory, 3 * n);
        FloatVector c4 = FloatVector.fromArray(SPECIES, memory, 4 * n);
        FloatVector c5 = FloatVector.fromArray(SPECIES, memory, 5 * n);
        FloatVector c6 = FloatVector.fromArray(SPECIES, memory, 6 * n);
        FloatVector c7 = FloatVector.fromArray(SPECIES, memory, 7 * n);
        FloatVector c8 = FloatVector.fromArray(SPECIES, memory, 8 * n);
        FloatVector c9 = FloatVector.fromArray(SPECIES, memory, 9 * n);
        for (int i = 0; i < LENGTH; i++) {
            c0 = a.fma(b, c0);
            c1 = a.fma(b, c1);
            c2 = a.fma(b, c2);
            c3 = a.fma(b, c3);
            c4 = a.fma(b, c4);
            c5 = a.fma(b, c5);
            c6 = a.fma(b, c6);
            c7 = a.fma(b, c7);
            c8 = a.fma(b, c8);
            c9 = a.fma(b, c9);
        }
        c0.add(c1)
                .add(c2)
                .add(c3)
                .add(c4)
                .add(c5)
                .add(c6)
                .add(c7)
                .add(c8)
                .add(c9)
                .intoArray(memory, 0);
        counter.flops += 2L * CHAINS * LENGTH * n;
    }
}
