package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.LearningCurve.Point;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LearningCurveTest {
    @Test
    void pointsInAPlaneNeedTwoDimensionsAndGainFromMoreAnswers() {
        Random random = new Random(1);
        double[] x = random.doubles(30).toArray();
        double[] y = random.doubles(30).toArray();
        int[][] triplets = new int[1000][];
        for (int row = 0; row < triplets.length; row++) {
            int[] p = random.ints(0, 30).distinct().limit(3).toArray();
            boolean inOrder =
                    Math.hypot(x[p[0]] - x[p[1]], y[p[0]] - y[p[1]]) < Math.hypot(x[p[0]] - x[p[2]], y[p[0]] - y[p[2]]);
            triplets[row] = inOrder ? p : new int[] {p[0], p[2], p[1]};
        }
        Judgments judgments = Judgments.of(triplets);
        Trainer trainer = Opbn.trainer()
                .with(Setting.DIMENSIONS, 5)
                .with(Setting.STEPS, 400)
                .with(Setting.TRIPLET_BATCH, 128)
                .threads(1);

        LearningCurve curve = LearningCurve.measure(trainer, Items.ofIds(judgments.ids()), judgments, 0);

        assertThat(curve.byAnswers()).map(Point::answers).hasSize(5).isSorted().doesNotHaveDuplicates();
        assertThat(curve.byAnswers().get(4).answers()).isBetween(740L, 860L);
        assertThat(curve.byAnswers().get(4).accuracy().low())
                .isGreaterThan(curve.byAnswers().get(0).accuracy().value());
        assertThat(curve.byDimensions()).map(Point::dimensions).containsExactly(1, 2, 3, 5);
        assertThat(curve.enoughDimensions()).isBetween(2, 3);
    }

    @Test
    void aHandfulOfAnswersIsRefused() {
        Judgments few = Judgments.of(new int[][] {{0, 1, 2}, {1, 0, 2}});
        assertThatThrownBy(() -> LearningCurve.measure(Opbn.trainer(), Items.ofIds(few.ids()), few, 0))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("Collect more");
    }
}
