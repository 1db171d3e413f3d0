package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.pretrained.FeatureExtractor;
import dev.opbn.pretrained.PretrainedNetwork;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Variant;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A model with the items of {@code --items}, which are read and encoded when first needed. */
public final class LoadedModel {
    private final Model model;
    private final ItemInput input;
    private final Consumer<List<String>> notes;
    private final Set<String> warned = new HashSet<>();
    private @Nullable Items items;
    private @Nullable Embedding subjects;
    private @Nullable PretrainedNetwork network;
    private @Nullable Embedding newTexts;

    private LoadedModel(Model model, ItemInput input, Consumer<List<String>> notes) {
        this.model = model;
        this.input = input;
        this.notes = notes;
    }

    public static LoadedModel load(Path file, ItemInput input, Consumer<List<String>> notes) {
        LoadedModel loaded = new LoadedModel(Model.load(file), input, notes);
        if (input.network.isGiven()) {
            loaded.network(); // refuses other weights, even where there is nothing to place
        }
        return loaded;
    }

    private @Nullable PretrainedNetwork network() {
        if (network == null) {
            network = input.network.of(model).orElse(null);
        }
        return network;
    }

    private @Nullable FeatureExtractor extractor() {
        PretrainedNetwork used = network();
        return used == null ? null : input.network.extractor(used);
    }

    public Model model() {
        return model;
    }

    /** The items of {@code --items}, if given. */
    public Optional<Items> items() {
        if (items == null && input.path != null) {
            items = StoredFeatures.in(input, model)
                    .map(StoredFeatures::read)
                    .orElseGet(
                            () -> input.read(model.itemOptions(), extractor()).orElseThrow());
            notes.accept(items.notes());
        }
        return Optional.ofNullable(items);
    }

    /** What a command is about: the items of {@code --items}, or else the training items. */
    public Embedding subjects() {
        if (subjects == null) {
            subjects = items().map(model::embed).orElseGet(model::embedding);
            warnOfUnfamiliar(subjects.unfamiliar());
        }
        return subjects;
    }

    /** What a figure shows. A model of ids alone places no items, so to it they are only {@link #lenders}. */
    public Embedding shown() {
        return model.hasFeatures() ? subjects() : model.embedding();
    }

    /** The items of {@code --items}, for their pictures and labels. */
    public Optional<Items> lenders() {
        return model.hasFeatures() ? items() : input.read(ItemOptions.defaults());
    }

    /** The same as {@link #subjects}, a few at a time, so that the heap need not hold them all. */
    public void streamSubjects(Consumer<Embedding> batches) {
        if (input.path == null) {
            batches.accept(subjects());
            return;
        }
        List<String> unfamiliar = new ArrayList<>();
        Consumer<Items> place = batch -> {
            Embedding placed = model.embed(batch);
            unfamiliar.addAll(placed.unfamiliar());
            batches.accept(placed);
        };
        StoredFeatures.in(input, model)
                .ifPresentOrElse(
                        stored -> stored.stream(notes, place),
                        () -> input.stream(model.itemOptions(), extractor(), notes, place));
        warnOfUnfamiliar(unfamiliar);
    }

    /** With ids alone, whole numbers go by value, whatever order an update or an older release left them in. */
    public Ids inOutputOrder(Ids ids) {
        return model.hasFeatures() || input.path != null ? ids : ids.byValueIfWhole();
    }

    /** The training items and those of {@code --items}, which win where an id is in both; and any new texts. */
    public Embedding everything() {
        Embedding given = subjects();
        if (input.path == null) {
            return known();
        }
        PlacementWarnings.sharedIds(model.embedding(), given).ifPresent(this::warn);
        return known().plus(given);
    }

    /** The training items, and any new texts. */
    public Embedding known() {
        return newTexts == null ? model.embedding() : model.embedding().plus(newTexts);
    }

    /** If the model's ids are its texts, places those of these ids that are new, so that they join {@link #everything}. */
    public void placeNewTexts(List<String> ids) {
        boolean readsIds = model.network()
                .filter(recorded -> recorded.textColumn().matches("(?i)(id)?"))
                .isPresent();
        if (!readsIds || model.hasOwnFeatures()) {
            return;
        }
        Ids known = everything().ids();
        List<String> unknown = ids.stream()
                .filter(id -> !known.contains(id) && !known.contains(Normalizer.normalize(id, Normalizer.Form.NFC)))
                .distinct()
                .toList();
        PretrainedNetwork reader = unknown.isEmpty() ? null : network();
        if (reader != null && reader.readsText()) {
            Embedding placed =
                    model.embed(input.network.extractor(reader).text("id").addTo(Items.ofIds(unknown)));
            warnOfUnfamiliar(placed.unfamiliar());
            newTexts = newTexts == null ? placed : newTexts.plus(placed);
            notes.accept(
                    List.of("Placed by their text alone, as they are new to the model: " + Words.some(unknown) + "."));
        }
    }

    /** Reads judgments, keeping the column of {@code --mask-by} if the model has one and the files do too. */
    public Judgments judgments(JudgmentInput files, List<String> keepColumns) {
        return judgments(files, keepColumns, JudgmentOptions.defaults());
    }

    /** The same, for a command that {@code needs} more of the reader. */
    public Judgments judgments(JudgmentInput files, List<String> keepColumns, JudgmentOptions needs) {
        Judgments judgments = readWithGroups(files, keepColumns, needs);
        notes.accept(judgments.notes());
        placeNewTexts(judgments.ids());
        return judgments;
    }

    private Judgments readWithGroups(JudgmentInput files, List<String> keepColumns, JudgmentOptions needs) {
        if (model.groupMasks().isEmpty()) {
            return files.read(input.ids, needs.keepColumns(keepColumns));
        }
        String group = model.settings().get(Setting.MASK_BY);
        try {
            return files.read(
                    input.ids,
                    needs.keepColumns(Stream.concat(keepColumns.stream(), Stream.of(group))
                            .distinct()
                            .toList()));
        } catch (InputException perhapsNoSuchColumn) {
            Judgments judgments = files.read(input.ids, needs.keepColumns(keepColumns));
            notes.accept(List.of("The judgments have no column " + quote(group) + ", so no group's own mask is used."));
            return judgments;
        }
    }

    /** The question that was named, or the only one there is. */
    public String question(@Nullable String named) {
        List<String> questions = model.questions();
        if (named != null) {
            model.mask(named); // refuses an unknown one
            return named;
        }
        if (questions.size() > 1 && model.settings().get(Setting.VARIANT) == Variant.MASKED) {
            throw new InputException(
                    "The model has several questions: " + Words.some(questions) + ". Choose one with --question.");
        }
        return questions.isEmpty() ? Judgments.DEFAULT_QUESTION : questions.get(0);
    }

    private void warnOfUnfamiliar(List<String> ids) {
        PlacementWarnings.unfamiliar(model, ids).ifPresent(this::warn);
    }

    private void warn(String warning) {
        if (warned.add(warning)) {
            input.warn(warning);
        }
    }
}
