package dev.opbn.tools.report;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Variant;
import dev.opbn.tools.figures.draw.IdMatch;
import dev.opbn.tools.figures.draw.ItemLabel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a report is made from.
 *
 * @param labels columns to colour the maps by, besides the items' own
 * @param itemsPath where the items were read, so that images can be shown sharper than the model sees them
 * @param known the training items, and any new texts that the judgments name
 */
record Sources(
        Model model,
        @Nullable Items items,
        @Nullable Judgments judgments,
        @Nullable Attributes labels,
        @Nullable Path itemsPath,
        Embedding known,
        Disclosure disclosure) {

    Sources(
            Model model,
            @Nullable Items items,
            @Nullable Judgments judgments,
            @Nullable Attributes labels,
            @Nullable Path itemsPath) {
        this(model, items, judgments, labels, itemsPath, model.embedding(), Disclosure.NONE);
    }

    /** The given items that the model can encode. To a model of ids alone, items only lend pictures and labels. */
    Optional<Items> inputs() {
        return Optional.ofNullable(items).filter(given -> model.hasFeatures());
    }

    /**
     * Says where the ids of the model, the items and the labels fail to meet, and which columns are left out.
     *
     * @throws InputException if items or labels are of no use at all
     */
    List<String> notes() {
        Ids trained = model.embedding().ids();
        List<String> notes = new ArrayList<>();
        if (items != null) {
            notes.addAll(
                    inputs().isPresent()
                            ? notesOnNewItems(items.ids(), trained)
                            : new IdMatch(trained, items.ids()).notes("--items"));
        }
        if (labels != null) {
            notes.addAll(new IdMatch(placed(), labels.ids()).notes("--labels"));
        }
        List<String> withheld = columns(placed()).stream()
                .filter(column -> !disclosure.allows(column))
                .map(ItemLabel::name)
                .distinct()
                .toList();
        if (!withheld.isEmpty()) {
            notes.add(
                    "The page leaves out " + Words.some(withheld) + ", as free text. --show-column NAME puts one in.");
        }
        disclosure.columns().forEach(name -> ItemLabel.named(name, columns(placed())));
        return notes;
    }

    /** The labels of these items that the page may hold. The folders of images are part of their ids. */
    List<ItemLabel> shownLabels(Ids ids) {
        List<ItemLabel> shown = new ArrayList<>(columns(ids));
        shown.removeIf(column -> !disclosure.allows(column));
        if (items == null ? model.imageShape().isPresent() : items.imageShape().isPresent()) {
            shown.add(ItemLabel.folders(ids, items == null ? ids : items.ids()));
        }
        return shown;
    }

    private List<ItemLabel> columns(Ids ids) {
        return ItemLabel.columns(ids, items, labels);
    }

    private Ids placed() {
        return inputs().map(Items::ids).orElseGet(() -> model.embedding().ids());
    }

    private static List<String> notesOnNewItems(Ids given, Ids trained) {
        List<String> unknown =
                given.stream().filter(id -> !trained.contains(id)).toList();
        return unknown.isEmpty()
                ? List.of()
                : List.of("The model was trained on " + Words.number(given.size() - unknown.size()) + " of the "
                        + Words.counted(given.size(), "id") + " in --items. It places the others, such as "
                        + Words.quote(unknown.get(0)) + ", by their features alone.");
    }

    /** Whether there are several questions, each with a distance of its own. */
    boolean hasSubspaces() {
        return model.settings().get(Setting.VARIANT) == Variant.MASKED
                && model.questions().size() > 1;
    }

    /** A question for each distance that the model has. */
    List<String> mappedQuestions() {
        if (model.questions().isEmpty()) {
            return List.of(Judgments.DEFAULT_QUESTION);
        }
        return hasSubspaces() ? model.questions() : model.questions().subList(0, 1);
    }
}
