package dev.opbn.tools.cli.output;

import dev.opbn.Model;
import dev.opbn.datasets.NetworkId;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import dev.opbn.evaluation.Summary;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code train} and {@code info} say of a model. As JSON, the components are the keys. */
public record ModelFacts(
        int items,
        long answers,
        int dimensions,
        double temperature,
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
    public record Question(String name, int dimensionsNeeded, boolean tested, int[] dimensions, float[] mask) {}

    public static ModelFacts of(Model model) {
        Summary summary = model.summary();
        return new ModelFacts(
                summary.items(),
                summary.answers(),
                model.dimensions(),
                model.temperature(),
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
        if (!questions.isEmpty()) {
            Map<String, Integer> needed = new LinkedHashMap<>();
            questions.forEach(question -> needed.put(question.name(), question.dimensionsNeeded()));
            out.println("Dimensions used, of " + dimensions + ": " + ScoreText.dimensions(needed)
                    + (questions.stream().allMatch(Question::tested)
                            ? " More would not predict held-out answers better."
                            : " With too few held-out answers to test that, it may be too many."));
        }
        warnings.forEach(warning -> out.println("Warning: " + warning));
    }

    private static String title(Summary.Kind kind) {
        return switch (kind) {
            case TEST -> "Your test rows:";
            case JUDGMENTS -> "Held-out answers about items seen in training:";
            case ITEMS -> "Answers about held-out items:";
        };
    }
}
