package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Variant;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a report is made from.
 *
 * @param labels columns to colour the maps by, besides the items' own
 * @param itemsPath where the items were read, so that images can be shown sharper than the model sees them
 */
record Sources(
        Model model,
        @Nullable Items items,
        @Nullable Judgments judgments,
        @Nullable Attributes labels,
        @Nullable Path itemsPath) {

    /** The given items that the model can encode. To a model of ids alone, items only lend pictures and labels. */
    Optional<Items> inputs() {
        return Optional.ofNullable(items).filter(given -> model.hasFeatures());
    }

    Variant variant() {
        return model.settings().get(Setting.VARIANT);
    }

    /** Whether there are several questions, each with a distance of its own. */
    boolean hasSubspaces() {
        return variant() == Variant.MASKED && model.questions().size() > 1;
    }

    /** A question for each distance that the model has. */
    List<String> mappedQuestions() {
        if (model.questions().isEmpty()) {
            return List.of(Judgments.DEFAULT_QUESTION);
        }
        return hasSubspaces() ? model.questions() : model.questions().subList(0, 1);
    }
}
