package dev.opbn.tools.cli.output;

import dev.opbn.Model;
import dev.opbn.datasets.NetworkId;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import dev.opbn.evaluation.Summary;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code train} and {@code info} say of a model. As JSON, the components are the keys, and a figure that does not apply is NaN, or null there.
 *
 * @param draws how many the sampler kept; 0 for a model that was not sampled
 */
public record ModelFacts(
        int items,
        long answers,
        int dimensions,
        boolean sparse,
        double temperature,
        int draws,
        double rHat,
        double movement,
        String kernels,
        @Nullable NetworkId network,
        Map<String, String> settings,
        List<Question> questions,
        List<Summary.HeldOut> heldOut,
        double reconstruction,
        List<Annotator> annotators,
        List<GroupMask> groupMasks,
        List<String> warnings) {

    /** {@code dimensions} lists latent columns. {@code tested} says whether held-out answers settled {@code dimensionsNeeded}. */
    public record Question(String name, int dimensionsNeeded, boolean tested, int[] dimensions, float[] mask) {
        /** A lone question has no need to, so its mask is 1 everywhere. */
        public boolean weighsDimensions() {
            return IntStream.range(0, mask.length).anyMatch(h -> mask[h] != 1);
        }
    }

    public static ModelFacts of(Model model) {
        Summary summary = model.summary();
        boolean sampled = model.rHat().isPresent();
        return new ModelFacts(
                summary.items(),
                summary.answers(),
                model.dimensions(),
                model.isSparse(),
                sampled ? Double.NaN : model.temperature(),
                sampled ? model.embedding().drawCount() : 0,
                model.rHat().orElse(Double.NaN),
                model.movement().orElse(Double.NaN),
                summary.kernels(),
                model.network().orElse(null),
                model.settings().asText(),
                model.questions().stream()
                        .map(name -> new Question(
                                name,
                                model.dimensionsNeeded(name),
                                model.hasTestedDimensions(name),
                                model.dimensionsOf(name),
                                model.mask(name)))
                        .toList(),
                summary.heldOut(),
                summary.reconstruction(),
                model.annotators(),
                model.groupMasks(),
                summary.warnings());
    }

    /** What somebody who is given the model's file can learn from it. */
    public static String contents(Model model) {
        return "It holds no answers. It does hold the items' ids and places"
                + (model.hasFeatures() ? ", and features of some or all of them" : "")
                + (model.annotators().isEmpty() ? "" : "; each person's id, and what it learned of them")
                + (model.groupMasks().isEmpty() ? "" : "; each group's name and mask")
                + ".";
    }

    /** Nothing for a model that was not sampled. */
    public void printSampling(PrintWriter out) {
        if (draws > 0) {
            out.printf(
                    Locale.ROOT,
                    "It holds %d draws from the posterior. R-hat is %.2f, where 1 means that the sampler's runs agree.%n",
                    draws,
                    rHat);
        }
    }

    /** How good the model is. */
    public void printResults(PrintWriter out) {
        for (Summary.HeldOut scores : heldOut) {
            out.println(title(scores.kind()));
            ScoreText.print(out, scores.model(), scores.rawFeatures());
            out.println();
        }
        if (heldOut.isEmpty() && answers > 0) {
            out.println(
                    "No answers were held out, so there is no score. Use --test-where, or evaluate on other answers.");
        }
        if (sparse) {
            out.println("The sparse space keeps " + Words.counted(dimensions, "dimension")
                    + ". The command dimensions shows them, and which replicate.");
        } else if (!questions.isEmpty()) {
            Map<String, Integer> needed = new LinkedHashMap<>();
            questions.forEach(question -> needed.put(question.name(), question.dimensionsNeeded()));
            out.println("Dimensions used, of " + dimensions + ": " + ScoreText.dimensions(needed)
                    + (questions.stream().allMatch(Question::tested)
                            ? " More would not predict held-out answers better."
                            : " With too few held-out answers to test that, it may be too many."));
        }
        if (!Double.isNaN(movement)) {
            out.println("Since the older model, the items moved by " + Numbers.percent(movement)
                    + " of the usual distance between two. Write any stored vectors again.");
        }
        warnings.forEach(warning -> out.println("Warning: " + warning));
    }

    private static String title(Summary.Kind kind) {
        return switch (kind) {
            case TEST -> "Your test rows:";
            case JUDGMENTS -> "Held-out answers about items seen in training:";
            case ITEMS -> "Answers that name a held-out item, mostly beside trained ones:";
        };
    }
}
