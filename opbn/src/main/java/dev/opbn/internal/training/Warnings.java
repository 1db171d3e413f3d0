package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.VALIDATION;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.evaluation.Summary.HeldOut;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.Places;
import dev.opbn.settings.Variant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Signs that a trained model is of little use, each with what to try. */
final class Warnings {
    private static final double COLLAPSED_MASK = 0.2;

    /** A dimension carries nothing when its means vary by less than this share of the posterior's own variance. */
    private static final double IDLE_SIGNAL = 0.05;

    private Warnings() {}

    static List<String> about(Geometry geometry, Places places, List<HeldOut> heldOut) {
        List<String> warnings = new ArrayList<>();
        List<String> questions = geometry.vocabulary().questions();
        IntStream.range(0, questions.size())
                .filter(question -> hasCollapsed(geometry, question))
                .forEach(
                        question -> warnings.add(
                                "The mask of \"" + questions.get(question)
                                        + "\" has collapsed: it is below 0.2 everywhere, so "
                                        + "its answers count for little. Try a higher judgment-weight, a lower item-weight, or more answers."));
        if (geometry.settings().get(VARIANT) != Variant.METRIC
                && IntStream.range(0, places.dimensions()).allMatch(h -> isIdle(places, h))) {
            warnings.add("The latents carry nothing: the items lie within each other's uncertainty. Try a higher "
                    + "judgment-weight or item-weight, more steps, or more answers.");
        }
        if (!heldOut.isEmpty()) {
            compareWithBaselines(heldOut.get(0), warnings);
        } else if (geometry.settings().get(VALIDATION) > 0
                && geometry.settings().get(VARIANT) != Variant.VAE) {
            warnings.add(
                    "There are too few answers to hold any out, so the model is unchecked and its probabilities are "
                            + "not calibrated. Collect at least " + DefaultPreset.FEWEST_ROWS + ".");
        }
        return warnings;
    }

    private static void compareWithBaselines(HeldOut heldOut, List<String> warnings) {
        Evaluation raw = heldOut.rawFeatures();
        List<Score> scores = heldOut.model().questions();
        for (int i = 0; i < scores.size(); i++) {
            Score score = scores.get(i);
            double accuracy = score.accuracy().value();
            if (raw != null && accuracy <= raw.questions().get(i).accuracy().value()) {
                warnings.add(String.format(
                        Locale.ROOT,
                        "On \"%s\" the model (%.1f%%) is no better than the raw features (%.1f%%). "
                                + "Try more answers, more steps, or the default preset; or use the features as they are.",
                        score.question(),
                        100 * accuracy,
                        100 * raw.questions().get(i).accuracy().value()));
            } else if (score.accuracy().low() <= score.chance()) {
                warnings.add(String.format(
                        Locale.ROOT,
                        "On \"%s\" the model (%.1f%% of %d held-out answers) cannot be told "
                                + "from guessing. Try more answers, and check that people agree with each other.",
                        score.question(),
                        100 * accuracy,
                        score.answers()));
            }
        }
    }

    private static boolean hasCollapsed(Geometry geometry, int question) {
        return IntStream.rangeClosed(0, geometry.vocabulary().groups().size()).allMatch(group -> {
            float[] mask = geometry.mask(question, group);
            return IntStream.range(0, mask.length).allMatch(h -> mask[h] < COLLAPSED_MASK);
        });
    }

    private static boolean isIdle(Places places, int h) {
        double sum = 0;
        double squares = 0;
        double variances = 0;
        for (int item = 0; item < places.size(); item++) {
            double mean = places.mean().get(item, h);
            sum += mean;
            squares += mean * mean;
            variances += StrictMath.exp(2.0 * places.logSd().get(item, h));
        }
        return squares - sum * sum / places.size() < IDLE_SIGNAL * variances;
    }
}
