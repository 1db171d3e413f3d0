package dev.opbn.internal.prediction;

import static dev.opbn.settings.Setting.MASK_BY;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.elbo.Sizes;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/** The names behind a model's numbers. Annotators and groups are listed only where the model learns about them. */
public record Vocabulary(List<String> questions, List<String> annotators, List<String> groups) {
    public static Vocabulary of(Judgments judgments, Settings settings) {
        return new Vocabulary(
                judgments.questions().isEmpty()
                        ? List.of(Judgments.DEFAULT_QUESTION)
                        : List.copyOf(judgments.questions()),
                settings.get(RELIABILITY) ? List.copyOf(judgments.annotators()) : List.of(),
                groups(judgments, settings));
    }

    public Sizes sizes(int items, int features) {
        return new Sizes(items, features, questions.size(), annotators.size(), groups.size());
    }

    private static List<String> groups(Judgments judgments, Settings settings) {
        String column = settings.get(MASK_BY);
        if (column.isEmpty()) {
            return List.of();
        }
        if (settings.get(VARIANT) != Variant.MASKED) {
            throw new InputException("mask-by needs a model with masks. Use the variant masked, or leave mask-by out.");
        }
        return judgments
                .column(column)
                .map(found -> List.copyOf(found.values()))
                .orElseThrow(() -> new InputException("mask-by names the column \"" + column
                        + "\", which the judgments lack. Check its spelling; in Java, "
                        + "read them with JudgmentOptions.keepColumns."));
    }
}
