package dev.opbn.autograd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.ejml.data.FMatrixRMaj;
import org.junit.jupiter.api.Test;

/** The sampler and the ELBO, against posteriors whose moments are known. */
class HamiltonianChainTest {
    private static final int DRAWS = 3000;

    @Property(seed = "1", tries = 6)
    void gaussiansOfVeryDifferentWidths(@ForAll long seed) {
        float[] observed = {2, -1, 0.5f, 3};
        float[] precisions = {0, 1, 30, 2500};
        List<float[]> draws = draws(observing(observed, precisions), 4, seed);
        for (int i = 0; i < observed.length; i++) {
            int own = i;
            double sd = 1 / Math.sqrt(1 + precisions[i]);
            double mean = observed[i] * precisions[i] / (1 + precisions[i]);
            assertThat(mean(draws, x -> (x[own] - mean) / sd)).isCloseTo(0, within(0.1));
            assertThat(mean(draws, x -> Math.pow((x[own] - mean) / sd, 2))).isCloseTo(1, within(0.15));
        }
    }

    @Property(seed = "2", tries = 6)
    void aRidgeWhereOnlyTheSumIsKnown(@ForAll long seed, @ForAll @DoubleRange(min = 1, max = 50) double precision) {
        List<float[]> draws = draws(x -> x.sum().square().times((float) -precision / 2), 2, seed);
        assertThat(mean(draws, x -> x[0] * x[1])).isCloseTo(-precision / (1 + 2 * precision), within(0.1));
        assertThat(mean(draws, x -> Math.pow(x[0] + x[1], 2)) * (1 + 2 * precision) / 2)
                .isCloseTo(1, within(0.15));
    }

    /** The likelihood cancels the prior, and leaves the log of a gamma variable. */
    @Property(seed = "3", tries = 6)
    void aSkewedPosterior(@ForAll long seed, @ForAll @DoubleRange(min = 2, max = 9) double shape) {
        List<float[]> draws =
                draws(x -> x.times((float) shape).minus(x.exp()).plus(x.square().times(0.5f)), 1, seed);
        assertThat(mean(draws, x -> Math.exp(x[0])) / shape).isCloseTo(1, within(0.06));
        assertThat(mean(draws, x -> Math.pow(Math.exp(x[0]) - shape, 2)) / shape)
                .isCloseTo(1, within(0.25));
    }

    @Test
    void aChainNeverGoesWhereTheLikelihoodIsNoNumber() {
        List<float[]> draws = draws(x -> x.plus(1).sqrt().times(0), 1, 4);
        assertThat(draws).allMatch(x -> x[0] >= -1);
        // The mean of a standard normal above -1.
        assertThat(mean(draws, x -> x[0])).isCloseTo(0.2876, within(0.1));
    }

    @Test
    void aResumedChainGoesOnBitForBit() {
        LogLikelihood likelihood = observing(new float[] {1, 2}, new float[] {3, 40});
        HamiltonianChain whole = chain(likelihood, 2, 5);
        HamiltonianChain resumed = chain(likelihood, 2, 5);
        try (Tape tape = new Tape(1)) {
            IntStream.range(0, 50).forEach(i -> whole.advance(tape));
            for (int i = 0; i < whole.state().size(); i++) {
                float[] saved = whole.state().get(i);
                System.arraycopy(saved, 0, resumed.state().get(i), 0, saved.length);
            }
            resumed.resumeAt(50);
            IntStream.range(0, 200).forEach(i -> List.of(whole, resumed).forEach(chain -> chain.advance(tape)));
        }
        assertThat(resumed.position()).containsExactly(whole.position());
    }

    @Test
    void rHatTellsChainsThatAgreeFromThoseThatDriftOrLieApart() {
        Random random = new Random(1);
        double[] one = random.doubles(400).toArray();
        double[] other = random.doubles(400).toArray();
        assertThat(Convergence.rHat(List.of(one, other))).isBetween(0.99, 1.01);
        assertThat(Convergence.rHat(
                        List.of(one, Arrays.stream(other).map(x -> x + 0.5).toArray())))
                .isGreaterThan(1.3);
        assertThat(Convergence.rHat(List.of(Arrays.stream(one).sorted().toArray())))
                .isGreaterThan(2);
    }

    @Test
    void theElboKeepsItsBoundUntilItsSdsAreWidened() {
        LogLikelihood likelihood = observing(new float[] {2, 1}, new float[] {1, 99});
        MeanField gaussians = new MeanField(new float[2], 0.25, parameters -> Optimizer.adam(parameters, 0));
        try (Tape tape = new Tape(1)) {
            IntStream.range(0, 2000)
                    .forEach(n -> gaussians.step(tape, likelihood, 0.03 * (1 - n / 2000.0), Noise.of(n)));
            float[] means = gaussians.means();
            assertThat(means).containsExactly(new float[] {1, 0.99f}, within(0.06f));
            assertThat(gaussians.precisions(tape)[0]).isCloseTo(16, within(0.1f));
            IntStream.range(0, 2000)
                    .forEach(n -> gaussians.widen(tape, likelihood, 0.02 * (1 - n / 2000.0), Noise.of(-n)));
            assertThat(gaussians.means()).containsExactly(means);
            assertThat(gaussians.precisions(tape)[0]).isCloseTo(2, within(0.4f));
            assertThat(gaussians.precisions(tape)[1]).isCloseTo(100, within(25f));
        }
    }

    private static LogLikelihood observing(float[] observed, float[] precisions) {
        return x -> x.minus(x.tape().constant(FMatrixRMaj.wrap(1, observed.length, observed)))
                .square()
                .times(x.tape().constant(FMatrixRMaj.wrap(1, observed.length, precisions)))
                .sum()
                .times(-0.5f);
    }

    private static HamiltonianChain chain(LogLikelihood likelihood, int size, long seed) {
        float[] ones = new float[size];
        Arrays.fill(ones, 1);
        return new HamiltonianChain(likelihood, new float[size], ones, 400, Noise.of(seed));
    }

    private static List<float[]> draws(LogLikelihood likelihood, int size, long seed) {
        HamiltonianChain chain = chain(likelihood, size, seed);
        List<float[]> draws = new ArrayList<>();
        try (Tape tape = new Tape(1)) {
            while (draws.size() < DRAWS) {
                chain.advance(tape);
                if (chain.isWarm()) {
                    draws.add(chain.position());
                }
            }
        }
        return draws;
    }

    private static double mean(List<float[]> draws, ToDoubleFunction<float[]> quantity) {
        return draws.stream().mapToDouble(quantity).average().orElseThrow();
    }
}
