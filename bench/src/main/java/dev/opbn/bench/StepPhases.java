package dev.opbn.bench;

import dev.opbn.autograd.Parameter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Where a step's time goes. Each benchmark runs a step up to one phase, so differences give the phases' times. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters.
public class StepPhases extends FitBenchmark {
    @Param({"yale", "mnist", "small"})
    public String shape;

    @Override
    Workload workload() {
        return Workload.named(shape);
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
