package dev.opbn.bench;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.training.Fit;
import dev.opbn.settings.Decoder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** How the time of the yale step grows with the batch, the hidden width and the threads. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsPrepend = Workload.VECTOR_FLAG)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class StepGrowth {
    @Param({"32", "128", "512"})
    public int batch;

    @Param({"200", "800"})
    public int width;

    @Param({"1", "2"})
    public int threads;

    private Tape tape;
    private Fit fit;
    private int step;

    @Setup
    public void setUp() {
        tape = new Tape(threads);
        fit = new Workload(1024, List.of(width), 50, batch, Decoder.GAUSSIAN).fit(tape);
    }

    @TearDown
    public void tearDown() {
        tape.close();
    }

    @Benchmark
    public float step() {
        return fit.step(step++).total().scalar();
    }
}
