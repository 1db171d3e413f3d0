package dev.opbn.bench.errors;

import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Estimate;
import dev.opbn.evaluation.Score;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * How often the 95% interval that training prints holds the model's true score, which fresh answers give. The studies
 * differ in their size and their noise, and their people misjudge distances in a way that the model does not assume.
 */
public final class HeldOutCoverage {
    private static final int FRESH_ANSWERS = 20_000;
    private static final double[] NOISES = {0.2, 0.6, 1.5, 100};
    private static final int[] ANSWERS = {150, 400, 1000};

    private HeldOutCoverage() {}

    /** The argument is the number of studies. */
    public static void main(String[] arguments) {
        int studies = arguments.length == 0 ? 240 : Integer.parseInt(arguments[0]);
        double accuracies = 0;
        double losses = 0;
        double optimism = 0;
        for (int study = 0; study < studies; study++) {
            Random random = new Random(31L * study + 7);
            double[][] places = new double[15 + random.nextInt(30)][3];
            Arrays.stream(places).forEach(place -> Arrays.setAll(place, h -> random.nextGaussian() / (1 + h)));
            double noise = NOISES[study % NOISES.length];
            Judgments training = answers(places, ANSWERS[study % ANSWERS.length], noise, random);
            Judgments fresh = answers(places, FRESH_ANSWERS, noise, random);
            Model model = Opbn.trainer().seed(study).train(Items.ofIds(fresh.ids()), training);
            Score printed = model.summary().heldOut().get(0).model().overall();
            Score truth = model.embedding().evaluate(fresh).overall();
            accuracies += holds(printed.accuracy(), truth.accuracy());
            losses += holds(printed.logLoss(), truth.logLoss());
            optimism += printed.accuracy().value() - truth.accuracy().value();
        }
        System.out.printf(
                Locale.ROOT,
                "In %d studies, the interval held the accuracy in %.1f%%, and the log loss in %.1f%%. The accuracy was off by %+.1f points on average.%n",
                studies,
                100 * accuracies / studies,
                100 * losses / studies,
                100 * optimism / studies);
    }

    private static int holds(Estimate printed, Estimate truth) {
        return printed.low() <= truth.value() && truth.value() <= printed.high() ? 1 : 0;
    }

    private static Judgments answers(double[][] places, int count, double noise, Random random) {
        int[][] triplets = new int[count][];
        for (int row = 0; row < count; row++) {
            int[] t = random.ints(0, places.length).distinct().limit(3).toArray();
            double gap = distance(places[t[0]], places[t[2]]) - distance(places[t[0]], places[t[1]]);
            triplets[row] = gap + noise * random.nextGaussian() > 0 ? t : new int[] {t[0], t[2], t[1]};
        }
        return Judgments.of(triplets);
    }

    private static double distance(double[] a, double[] b) {
        return Math.sqrt(IntStream.range(0, a.length)
                .mapToDouble(h -> (a[h] - b[h]) * (a[h] - b[h]))
                .sum());
    }
}
