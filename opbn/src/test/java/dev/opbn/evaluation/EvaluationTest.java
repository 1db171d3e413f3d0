package dev.opbn.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvaluationTest {
    private static final Offset<Double> CLOSE = within(1e-6);
    private static final float LN_3 = (float) Math.log(3);

    @TempDir
    Path folder;

    @Test
    void votesAreScoredByCountAndByMajority() throws IOException {
        // Three to one for the model's choice, a tied vote, and one vote on which the model is undecided.
        Judgments votes = read("anchor,closer,farther,count\na,b,c,3\na,c,b,1\nb,a,c,1\nb,c,a,1\nc,a,b,1\n");
        Evaluation evaluation = Evaluation.of(votes, new float[] {2 * LN_3, -2 * LN_3, 2 * LN_3, -2 * LN_3, 0}, 2);
        Score score = evaluation.overall();
        assertThat(score.answers()).isEqualTo(7);
        assertThat(score.accuracy().value()).isCloseTo(4.5 / 7, CLOSE);
        assertThat(score.majorityAccuracy()).isCloseTo(1.5 / 2, CLOSE);
        assertThat(score.agreement()).isNaN();
        assertThat(score.logLoss().value())
                .isCloseTo(-(4 * Math.log(0.75) + 2 * Math.log(0.25) + Math.log(0.5)) / 7, CLOSE);
        assertThat(evaluation.calibrationError()).isCloseTo(6 * (0.75 - 4.0 / 6) / 7, CLOSE);
    }

    @Test
    void agreementIsTheShareOfPairsOfVotesThatMatch() throws IOException {
        Judgments votes = read("anchor,closer,farther,count\na,b,c,7\na,c,b,3\nb,a,c,1\n");
        assertThat(Evaluation.of(votes, new float[3], 1).overall().agreement()).isCloseTo((21.0 + 3) / 45, CLOSE);
    }

    @Test
    void oddOneOutIsScoredThreeWays() throws IOException {
        Score score = Evaluation.of(read("a,b,odd\nx,y,z\nx,y,w\nw,y,z\n"), new float[] {LN_3, LN_3, 1, -1, 0, 0}, 1)
                .overall();
        assertThat(score.answers()).isEqualTo(3);
        assertThat(score.chance()).isCloseTo(1.0 / 3, CLOSE);
        assertThat(score.accuracy().value()).isCloseTo((1 + 0 + 1.0 / 3) / 3, CLOSE);
        assertThat(score.logLoss().value())
                .isCloseTo((Math.log(5.0 / 3) + Math.log(1 + Math.E + 1 / Math.E) + Math.log(3)) / 3, CLOSE);
    }

    @Test
    void independentAnswersGetWilsonsInterval() {
        Judgments judgments = Judgments.of(IntStream.range(0, 100)
                .mapToObj(i -> new int[] {i, i + 1, i + 2})
                .toArray(int[][]::new));
        float[] margins = new float[100];
        IntStream.range(0, 100).forEach(i -> margins[i] = i < 80 ? 1 : -1);
        Estimate accuracy = Evaluation.of(judgments, margins, 1).overall().accuracy();
        assertThat(accuracy.low()).isCloseTo(0.7112, within(1e-4));
        assertThat(accuracy.high()).isCloseTo(0.8666, within(1e-4));
    }

    @Test
    void rawFeaturesLeaveOutWhatIsMissing() {
        Items items = Items.of(new float[][] {{0, 0}, {1, 50}, {3, Float.NaN}});
        Score score = Evaluation.ofFeatures(items, Judgments.of(new int[][] {{0, 1, 2}, {2, 0, 1}}))
                .overall();
        assertThat(score.accuracy().value()).isEqualTo(0.5);
        assertThat(score.logLoss().value()).isNaN();
    }

    private Judgments read(String csv) throws IOException {
        return Judgments.read(Files.writeString(folder.resolve("judgments.csv"), csv));
    }
}
