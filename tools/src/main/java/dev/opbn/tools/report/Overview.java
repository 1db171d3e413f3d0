package dev.opbn.tools.report;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.NetworkId;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Summary;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The facts of the page's summary.
 *
 * @param trained the number of training items
 * @param subjects the number of items that the maps are about, of which they may show a sample
 * @param itemsGiven whether the report was given items, and not only the model
 * @param network the name of the pretrained network, if the model has one
 * @param kindsGiven those of the answers that the report was given
 * @param reconstruction the share of held-out items' variance that decoding explains
 * @param draws how many the sampler kept; 0 for a model that was not sampled
 */
record Overview(
        int trained,
        int subjects,
        boolean itemsGiven,
        long answers,
        List<String> questions,
        int dimensions,
        List<Dimensionality> dimensionsNeeded,
        @Nullable ImageShape imageShape,
        boolean hasFeatures,
        @Nullable String network,
        Set<AnswerKind> kindsGiven,
        double reconstruction,
        int draws,
        double rHat,
        List<Scoring> scorings,
        List<String> warnings,
        Map<String, String> settings) {

    /**
     * @param kind the name of a {@link Summary.Kind}; or, for the report's own judgments, NEW_ITEMS if the model cannot
     *     have trained on them, and else GIVEN
     */
    record Scoring(String kind, Evaluation model, @Nullable Evaluation rawFeatures, double calibrationError) {
        Scoring(String kind, Evaluation model, @Nullable Evaluation rawFeatures) {
            this(kind, model, rawFeatures, model.calibrationError());
        }
    }

    /** How many dimensions a question needs, and whether held-out answers settled that. */
    record Dimensionality(String question, int count, boolean tested) {}

    static Overview of(Sources sources, MappedItems mapped, Embedding everything, Judgments answers) {
        Model model = sources.model();
        Summary summary = model.summary();
        List<Scoring> scorings = new ArrayList<>();
        for (Summary.HeldOut heldOut : summary.heldOut()) {
            scorings.add(new Scoring(heldOut.kind().name(), heldOut.model(), heldOut.rawFeatures()));
        }
        if (answers.size() > 0) {
            Evaluation rawFeatures = sources.inputs()
                    .filter(items -> holdsEveryJudgedItem(items.ids(), answers))
                    .map(items -> Evaluation.ofFeatures(items, answers))
                    .orElse(null);
            String kind = eachNamesANewItem(answers, model.embedding().ids()) ? "NEW_ITEMS" : "GIVEN";
            scorings.add(new Scoring(kind, everything.evaluate(answers), rawFeatures));
        }
        return new Overview(
                summary.items(),
                mapped.embedding().size(),
                sources.items() != null,
                summary.answers(),
                model.questions(),
                model.dimensions(),
                model.questions().stream()
                        .map(question -> new Dimensionality(
                                question, model.dimensionsNeeded(question), model.hasTestedDimensions(question)))
                        .toList(),
                model.imageShape().orElse(null),
                model.hasFeatures(),
                model.network().map(NetworkId::name).orElse(null),
                answers.kinds(),
                summary.reconstruction(),
                model.rHat().isPresent() ? model.embedding().drawCount() : 0,
                model.rHat().orElse(Double.NaN),
                scorings,
                summary.warnings(),
                model.settings().asText());
    }

    private static boolean holdsEveryJudgedItem(Ids items, Judgments answers) {
        return IntStream.range(0, answers.size()).allMatch(row -> holdsRow(items, answers, row));
    }

    private static boolean eachNamesANewItem(Judgments answers, Ids trained) {
        return IntStream.range(0, answers.size()).noneMatch(row -> holdsRow(trained, answers, row));
    }

    private static boolean holdsRow(Ids items, Judgments answers, int row) {
        return IntStream.range(0, answers.itemCount(row))
                .allMatch(position -> items.contains(answers.ids().get(answers.item(row, position))));
    }
}
