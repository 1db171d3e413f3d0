package dev.opbn.bench;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.training.Fit;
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

/** Where a step's time goes. Each benchmark runs a step up to one phase, so differences give the phases' times. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsPrepend = Workload.VECTOR_FLAG)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class StepPhases {
    @Param({"yale", "mnist", "small"})
    public String shape;

    @Param({"1", "2"})
    public int threads;

    private Tape tape;
    private Fit fit;
    private int step;

    @Setup
    public void setUp() {
        tape = new Tape(threads);
        fit = Workload.named(shape).fit(tape);
    }

    @TearDown
    public void tearDown() {
        tape.close();
    }

    @Benchmark
    public Object upToBatch() {
        return fit.batch(step++);
    }

    @Benchmark
    public Object upToForward() {
        return fit.forward(step++);
    }

    @Benchmark
    public void upToBackward() {
        fit.backward(fit.forward(step++));
        fit.weights().parameters().values().forEach(Parameter::clearGradient);
    }

    @Benchmark
    public Object upToUpdate() {
        return fit.step(step++);
    }
}
