package dev.opbn;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.settings.Setting.DIMENSIONS;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Estimate;
import dev.opbn.evaluation.Score;
import dev.opbn.internal.analysis.Configuration;
import dev.opbn.internal.predict.Forecast;
import dev.opbn.internal.predict.scoring.Scorer;
import dev.opbn.internal.trials.Answers;
import dev.opbn.settings.Setting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Held-out accuracy against the number of answers, and against the number of dimensions. Every point is scored on the
 * same answers. Each number of answers is a training of its own, and the dimensions are the leading principal axes of the last.
 *
 * @param byAnswers from the fewest answers to all of them
 * @param byDimensions from one axis to all of the model's dimensions
 * @param dimensionsNeeded for each question, what {@link Model#dimensionsNeeded} gives after the same training
 * @param noiseCeiling that of the held-out answers, or NaN
 */
public record LearningCurve(
        List<Point> byAnswers, List<Point> byDimensions, Map<String, Integer> dimensionsNeeded, double noiseCeiling) {
    private static final double TEST_SHARE = 0.2;
    private static final List<Double> ANSWER_SHARES = List.of(1 / 16.0, 1 / 8.0, 1 / 4.0, 1 / 2.0);
    private static final List<Integer> DIMENSIONS = List.of(1, 2, 3, 5, 10, 20);
    private static final int FEWEST_ROWS = 5;

    /** One model: what it was trained with, and its {@linkplain Score#headline headline figure} on the held-out answers. */
    public record Point(long answers, int dimensions, Estimate accuracy) {}

    public LearningCurve {
        byAnswers = List.copyOf(byAnswers);
        byDimensions = List.copyOf(byDimensions);
        dimensionsNeeded = Collections.unmodifiableMap(new LinkedHashMap<>(dimensionsNeeded));
    }

    /** The points alone. */
    public LearningCurve(List<Point> byAnswers, List<Point> byDimensions) {
        this(byAnswers, byDimensions, Map.of(), Double.NaN);
    }

    /** Holds out a fifth of the trials, chosen by {@code seed}. One more training, on all of them, counts the dimensions. */
    public static LearningCurve measure(Trainer trainer, Items items, Judgments judgments, long seed) {
        Judgments.Split split = judgments.over(items.ids()).split(TEST_SHARE, seed);
        LearningCurve curve = measure(trainer, items, split.training(), split.heldOut());
        return new LearningCurve(
                curve.byAnswers, curve.byDimensions, needed(trainer.train(items, judgments)), curve.noiseCeiling);
    }

    /** The trainer must have no checkpoint. Its progress starts again with each fit. */
    public static LearningCurve measure(Trainer trainer, Items items, Judgments training, Judgments test) {
        if (training.size() < 2 * FEWEST_ROWS || test.size() == 0) {
            throw new InputException("A curve cannot be drawn from " + counted(training.size(), "row")
                    + " to train on and " + test.size() + " to score. Collect more answers first.");
        }
        Model full = trainer.train(items, training);
        Point last = point(full, training, test);
        // The hierarchical model learns its settings at each point. The paper's keeps those that it searched for.
        boolean learns = full.trained().ensemble().isPresent();
        Trainer settled = (learns ? trainer : trainer.with(full.settings())).with(Setting.VALIDATION, 0.0);

        List<Point> byAnswers = new ArrayList<>();
        // Not the seed itself, whose lowest keys may all have gone to the test rows.
        long order = ~full.settings().get(Setting.SEED);
        for (double share : ANSWER_SHARES) {
            Judgments some = training.select(row -> training.splitKey(row, order) < share);
            if (some.size() >= FEWEST_ROWS && some.size() < training.size()) {
                // An answer weighs the same at every point.
                double weight = full.settings().get(Setting.JUDGMENT_WEIGHT)
                        * (double) some.votes()
                        / (double) training.votes();
                byAnswers.add(point(
                        (learns ? settled : settled.with(Setting.JUDGMENT_WEIGHT, weight)).train(items, some),
                        some,
                        test));
            }
        }
        byAnswers.add(last);

        List<Point> byDimensions = new ArrayList<>();
        for (int dimensions : DIMENSIONS) {
            if (dimensions < full.dimensions()) {
                byDimensions.add(
                        new Point(training.votes(), dimensions, alongAxes(full, dimensions, test.over(items.ids()))));
            }
        }
        byDimensions.add(last);
        return new LearningCurve(
                byAnswers,
                byDimensions,
                needed(full),
                full.embedding().evaluate(test).overall().noiseCeiling());
    }

    /** The accuracy that the last doubling of the answers added; NaN if there is only one point. */
    public double lastGain() {
        int last = byAnswers.size() - 1;
        return last == 0
                ? Double.NaN
                : byAnswers.get(last).accuracy().value()
                        - byAnswers.get(last - 1).accuracy().value();
    }

    /**
     * The {@link #dimensionsNeeded} of the only question. For several together, it is the fewest latent dimensions whose
     * accuracy lies within the interval of the best.
     */
    public int enoughDimensions() {
        if (dimensionsNeeded.size() == 1) {
            return dimensionsNeeded.values().iterator().next();
        }
        Point best = Collections.max(
                byDimensions,
                Comparator.comparingDouble(point -> point.accuracy().value()));
        return byDimensions.stream()
                .filter(point -> point.accuracy().value() >= best.accuracy().low())
                .findFirst()
                .orElse(best)
                .dimensions();
    }

    /** The score of the distances along each question's leading principal axes. */
    private static Estimate alongAxes(Model model, int axes, Judgments test) {
        List<Configuration> spaces = test.questions().stream()
                .map(question -> Configuration.of(model.embedding(), question)
                        .principal()
                        .leading(axes))
                .toList();
        Function<Answers, Forecast> forecaster = answers -> Forecast.ofDistances(
                answers, (row, a, b) -> spaces.get(test.question(row)).distance(a, b));
        return Scorer.score(
                        test, forecaster, Double.NaN, model.trained().placed().unseen())
                .overall()
                .headline();
    }

    private static Map<String, Integer> needed(Model model) {
        Map<String, Integer> needed = new LinkedHashMap<>();
        model.questions().forEach(question -> needed.put(question, model.dimensionsNeeded(question)));
        return needed;
    }

    private static Point point(Model model, Judgments training, Judgments test) {
        return new Point(
                training.votes(),
                model.dimensions(),
                model.embedding().evaluate(test).overall().headline());
    }
}
