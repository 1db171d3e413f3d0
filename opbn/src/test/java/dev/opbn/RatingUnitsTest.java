package dev.opbn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.analysis.Dissimilarities;
import dev.opbn.analysis.Resemblance;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** People's ratings are put on one scale, however the pairs were dealt. */
class RatingUnitsTest {
    private static final int ITEMS = 24;
    private static final int BLOCK = 8;

    private final Random random = new Random(1);

    /** Three clumps, so that the blocks' distances differ widely. */
    private final double[][] places = IntStream.range(0, ITEMS)
            .mapToObj(i ->
                    new double[] {2 * Math.floorDiv(i, BLOCK) + random.nextGaussian() / 2, random.nextGaussian() / 2})
            .toArray(double[][]::new);

    @ParameterizedTest
    @CsvSource({
        "blocks, 1, 0, 0.98",
        "blocks, 4, 0, 0.99",
        "blocks, 8, 0.3, 0.96",
        "bands, 4, 0, 0.99",
        "random, 1, 1, 0.96",
        "random, 3, 1, 0.98"
    })
    void thePairsMeansFollowTheTruth(String design, int raters, double scaleUse, double least) {
        Map<String, double[]> units = new HashMap<>();
        Judgments.Builder builder = Judgments.builder();
        for (int a = 0; a < ITEMS; a++) {
            for (int b = 0; b < a; b++) {
                for (int rater = 0; rater < raters; rater++) {
                    String who = rater + ":"
                            + switch (design) {
                                case "blocks" -> a / BLOCK + "" + b / BLOCK;
                                case "bands" -> "" + (distance(a, b) < 2);
                                default -> "" + random.nextInt(3);
                            };
                    double[] own = units.computeIfAbsent(who, absent -> new double[] {
                        scaleUse * random.nextGaussian(), Math.exp(scaleUse * random.nextGaussian() / 2)
                    });
                    double rating = own[0] + own[1] * (distance(a, b) + 0.15 * random.nextGaussian());
                    builder.add(Judgment.dissimilarity("" + a, "" + b, rating).annotator(who));
                }
            }
        }

        assertThat(withTruth(builder.build()).correlation().value()).isGreaterThan(least);
    }

    @Test
    void aModelOfBlockedRatingsFindsTheTruth() {
        Judgments.Builder builder = Judgments.builder();
        for (int a = 0; a < ITEMS; a++) {
            for (int b = 0; b < a; b++) {
                for (int rater = 0; rater < 2; rater++) {
                    builder.add(Judgment.dissimilarity("" + a, "" + b, distance(a, b) + 0.15 * random.nextGaussian())
                            .annotator(rater + ":" + a / BLOCK + b / BLOCK));
                }
            }
        }
        Embedding items = Opbn.trainer()
                .with(Setting.VALIDATION, 0.0)
                .train(builder.build())
                .embedding();

        assertThat(withTruth(Dissimilarities.of(items, "similarity"))
                        .correlation()
                        .value())
                .isGreaterThan(0.98);
    }

    @Test
    void theNoiseCeilingIsWhatTheTruthReachesWhereManyPairsTie() {
        Judgments.Builder builder = Judgments.builder();
        for (int person = 0; person < 10; person++) {
            for (int a = 0; a < ITEMS; a++) {
                for (int b = 0; b < a; b++) {
                    boolean together = random.nextDouble() < Math.exp(-Math.pow(distance(a, b), 2));
                    builder.add(Judgment.similarity("" + a, "" + b, together ? 1 : 0)
                            .annotator("p" + person));
                }
            }
        }

        Resemblance truth = withTruth(builder.build());

        assertThat(truth.noiseCeiling()).isCloseTo(truth.correlation().value(), within(0.04));
        assertThat(truth.overPeople()).isTrue();
    }

    @Test
    void aStrongNegativeCorrelationHasASmallP() {
        Judgments.Builder builder = Judgments.builder();
        for (int a = 0; a < ITEMS; a++) {
            for (int b = 0; b < a; b++) {
                builder.add(Judgment.similarity("" + a, "" + b, distance(a, b) + random.nextGaussian() / 2));
            }
        }

        Resemblance backwards = withTruth(builder.build());

        assertThat(backwards.correlation().high()).isLessThan(-0.8);
        assertThat(backwards.p()).isLessThan(1e-4);
    }

    private double distance(int a, int b) {
        return MathArrays.distance(places[a], places[b]);
    }

    private Resemblance withTruth(Judgments judgments) {
        return withTruth(Dissimilarities.of(judgments, "similarity", 0));
    }

    private Resemblance withTruth(Dissimilarities found) {
        double[][] matrix = new double[ITEMS][ITEMS];
        IntStream.range(0, ITEMS).forEach(a -> Arrays.setAll(matrix[a], b -> distance(a, b)));
        List<String> ids = IntStream.range(0, ITEMS).mapToObj(Integer::toString).toList();
        return Resemblance.between(found, Dissimilarities.of(ids, matrix), 0);
    }
}
