package dev.opbn.bench;

import dev.opbn.Opbn;
import dev.opbn.autograd.LogLikelihood;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.fit.Joint;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;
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
import org.openjdk.jmh.annotations.Warmup;

/** One gradient of the hierarchical model's log likelihood, on ids alone and one thread, as a chain takes it. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
public class Gradient {
    private static final int ANSWERS_FOR_EACH_ITEM = 20;

    @Param({"100", "400"})
    public int items;

    private final Tape tape = new Tape(1);
    private LogLikelihood likelihood = Tensor::sum;
    private Parameter parameters = Parameter.filled(1, 1, 0);

    @Setup
    public void prepare() {
        Tape.warmUp();
        Random random = new Random(1);
        Judgments judgments = Judgments.of(
                Stream.generate(() -> random.ints(0, items).distinct().limit(3).toArray())
                        .limit((long) ANSWERS_FOR_EACH_ITEM * items)
                        .toArray(int[][]::new));
        Settings settings =
                Opbn.trainer().with(Setting.VALIDATION, 0.0).train(judgments).settings();
        Hyperparameters hyperparameters = Hyperparameters.of(settings);
        TrainingData data = TrainingData.of(Items.ofIds(judgments.ids()), judgments, Vocabulary.plain(judgments));
        Joint joint = new Joint(data.prepare(hyperparameters, tape), settings);
        likelihood = joint.likelihood();
        parameters = Parameter.normal(1, joint.parameterCount(), 1, Noise.of(1));
    }

    @Benchmark
    public FMatrixRMaj gradient() {
        tape.reset();
        parameters.clearGradient();
        tape.backward(likelihood.of(tape.use(parameters)));
        return parameters.gradient();
    }
}
