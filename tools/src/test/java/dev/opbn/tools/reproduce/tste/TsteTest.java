package dev.opbn.tools.reproduce.tste;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.autograd.GradientChecker;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TsteTest {
    private static final Attributes LINE = Attributes.of(
                    IntStream.range(0, 20).mapToObj(i -> "item" + i).toList())
            .withNumbers("place", new Random(1).doubles(20).toArray());

    private static Judgments answers(int count, double noise, long seed) {
        return Oracles.simulate(LINE, List.of("place"), count, noise, seed);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 5})
    void theLossAndItsGradientFollowThePublishedFormula(int dimensions, @TempDir Path folder) throws IOException {
        Judgments votes = Judgments.read(Files.writeString(
                folder.resolve("votes.csv"), "anchor,closer,farther,count\na,b,c,3\na,c,b,1\nb,a,d,2\nd,c,a,1\n"));
        Tste tste = new Tste(dimensions, 0.3);
        Parameter points = Parameter.normal(4, dimensions, 1, Noise.of(1));

        GradientChecker.check(
                List.of(points),
                tape -> tste.loss(tape.use(points), PairedVotes.of(votes)),
                values -> {
                    double loss = 0;
                    for (int row = 0; row < votes.size(); row++) {
                        double near = kernel(values[0], dimensions, votes.anchor(row), votes.closer(row));
                        double far = kernel(values[0], dimensions, votes.anchor(row), votes.farther(row));
                        loss -= votes.count(row) * Math.log(near / (near + far));
                    }
                    for (double coordinate : values[0]) {
                        loss += 0.3 * coordinate * coordinate;
                    }
                    return loss;
                },
                Noise.of(2));
    }

    private static double kernel(double[] points, int dimensions, int a, int b) {
        double square = IntStream.range(0, dimensions)
                .mapToDouble(h -> Math.pow(points[a * dimensions + h] - points[b * dimensions + h], 2))
                .sum();
        double freedom = dimensions - 1;
        return Math.pow(1 + square / freedom, -(freedom + 1) / 2);
    }

    @Test
    void tuningRecoversALineFromNoisyAnswersBetterThanTooLittleOrTooMuchPenalty() {
        Judgments noisy = answers(300, 0.15, 1);

        double tuned = accuracy(TsteTuning.best(noisy, 1).tste(), noisy);

        assertThat(tuned)
                .isGreaterThan(0.8)
                .isGreaterThan(accuracy(new Tste(20, 0.03), noisy))
                .isGreaterThan(accuracy(new Tste(20, 10), noisy));
    }

    private static double accuracy(Tste tste, Judgments training) {
        Judgments test = answers(2_000, 0, 2);
        return Evaluation.of(test, tste.margins(training, test, 1), 1)
                .overall()
                .accuracy()
                .value();
    }
}
