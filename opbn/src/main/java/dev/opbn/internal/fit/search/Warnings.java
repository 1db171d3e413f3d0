package dev.opbn.internal.fit.search;

import static dev.opbn.datasets.internal.io.Words.quote;
import static dev.opbn.settings.Setting.VALIDATION;

import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.model.paper.Architecture;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Signs that a trained model is of little use, each with what to try. */
final class Warnings {
    private static final double COLLAPSED_MASK = 0.2;

    /** A dimension carries nothing when its means vary by less than this share of the posterior's own variance. */
    private static final double IDLE_SIGNAL = 0.05;

    private Warnings() {}

    static List<String> about(Fitted fit, List<Summary.HeldOut> heldOut, double swapped) {
        Settings settings = fit.settings();
        ItemPosteriors posteriors = fit.posteriors();
        boolean papers = fit.ensemble().isEmpty();
        List<String> warnings = new ArrayList<>();
        for (String question : papers ? collapsed(fit.geometry()) : List.<String>of()) {
            warnings.add(
                    "The mask of " + quote(question) + " has collapsed: it is below 0.2 everywhere, so "
                            + "its answers count for little. Try a higher judgment-weight, a lower item-weight, or more answers.");
        }
        Architecture architecture = Hyperparameters.of(settings).architecture();
        if (papers
                && architecture.generative()
                && IntStream.range(0, posteriors.dimensions()).allMatch(h -> isIdle(posteriors, h))) {
            warnings.add("The latents carry nothing: the items lie within each other's uncertainty. Try a higher "
                    + "judgment-weight or item-weight, more steps, or more answers.");
        }
        if (!heldOut.isEmpty()) {
            Evaluation raw = heldOut.get(0).rawFeatures();
            List<Score> scores = heldOut.get(0).model().questions();
            for (int i = 0; i < scores.size(); i++) {
                belowBaseline(
                                scores.get(i),
                                raw == null
                                        ? Double.NaN
                                        : raw.questions().get(i).headline().value())
                        .ifPresent(warnings::add);
            }
        } else if (settings.get(VALIDATION) > 0 && architecture.judged()) {
            warnings.add("There are too few distinct trials to hold any out, so the model is unchecked. "
                    + "Collect answers to at least " + DataSize.FEWEST_TRIALS
                    + " different ones.");
        }
        heldOut.stream()
                .filter(scores -> scores.kind() == Summary.Kind.ITEMS)
                .map(scores -> scores.model().overall())
                .filter(score -> featuresAddLittle(score, swapped))
                .forEach(score -> warnings.add(uselessFeatures(score, swapped)));
        return warnings;
    }

    /**
     * Chance is no baseline for held-out items, since the trained items in their answers give much away. With few answers
     * no gain is sure, so it must also be under half of what those give away.
     */
    private static boolean featuresAddLittle(Score score, double swapped) {
        double chance = Double.isNaN(score.accuracy().value()) ? 0 : score.chance();
        return score.headline().low() <= swapped && score.headline().value() - swapped < (swapped - chance) / 2;
    }

    private static String uselessFeatures(Score score, double swapped) {
        boolean rated = Double.isNaN(score.accuracy().value());
        return "The features are not shown to place new items. Held-out items score "
                + figure(score.headline().value(), rated) + ", and " + figure(swapped, rated)
                + " with each other's features, since their answers name trained items too. "
                + "Trust only the places of items that were judged, or try other features.";
    }

    private static Optional<String> belowBaseline(Score score, double raw) {
        boolean rated = Double.isNaN(score.accuracy().value());
        String start = "On " + quote(score.question()) + " the model ("
                + figure(score.headline().value(), rated);
        if (score.headline().value() <= raw) {
            return Optional.of(start + ") is no better than the raw features (" + figure(raw, rated)
                    + "). Collect more answers, or use the features as they are.");
        }
        if (score.headline().low() <= (rated ? 0 : score.chance())) {
            return Optional.of(
                    start + (rated ? " on " : " of ") + score.answers()
                            + " held-out answers) cannot be told from guessing. Try more answers, and check that people agree with each other.");
        }
        return Optional.empty();
    }

    private static String figure(double value, boolean correlation) {
        return correlation
                ? String.format(Locale.ROOT, "a correlation of %.2f", value)
                : String.format(Locale.ROOT, "%.1f%%", 100 * value);
    }

    /** The questions whose own mask has collapsed, and each group's too. */
    private static List<String> collapsed(Geometry geometry) {
        Vocabulary vocabulary = geometry.vocabulary();
        BitSet alive = new BitSet();
        for (int slot = 0; slot < vocabulary.maskSlots(); slot++) {
            float[] mask = geometry.maskAt(slot);
            if (IntStream.range(0, mask.length).anyMatch(h -> mask[h] >= COLLAPSED_MASK)) {
                alive.set(
                        slot < vocabulary.cells().size()
                                ? vocabulary.cells().get(slot).question()
                                : slot - vocabulary.cells().size());
            }
        }
        return IntStream.range(0, vocabulary.questions().size())
                .filter(question -> !alive.get(question))
                .mapToObj(vocabulary.questions()::get)
                .toList();
    }

    private static boolean isIdle(ItemPosteriors posteriors, int h) {
        double noise = IntStream.range(0, posteriors.size())
                .mapToDouble(item -> StrictMath.exp(2.0 * posteriors.logSd().get(item, h)))
                .average()
                .orElse(0);
        return posteriors.spread(h) < IDLE_SIGNAL * noise;
    }
}
