package dev.opbn.internal.fit.search;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.MASK_LEARNING_RATE;
import static dev.opbn.settings.Setting.OPTIMIZER;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SAMPLES;
import static dev.opbn.settings.Setting.SEED;
import static dev.opbn.settings.Setting.STEPS;
import static dev.opbn.settings.Setting.STOP_AT;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.VALIDATION;
import static dev.opbn.settings.Setting.WARM_UP;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.features.ScaledItems;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.fit.Sampler;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.fit.WarmStart;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Trains on more answers or new items, in an older model's coordinates. The hierarchical model is fitted afresh and then
 * aligned. The paper's model cannot be turned, so its full fit starts from the older weights.
 */
public final class Update {
    /** What may differ from an older model of the paper's. Any other setting would give the coordinates another meaning. */
    private static final List<Setting<?>> FREE = List.of(
            SEED,
            STEPS,
            STOP_AT,
            ITEM_BATCH,
            TRIPLET_BATCH,
            SAMPLES,
            OPTIMIZER,
            LEARNING_RATE,
            MASK_LEARNING_RATE,
            WARM_UP,
            WEIGHT_DECAY,
            DROPOUT,
            ITEM_WEIGHT,
            JUDGMENT_WEIGHT,
            LIKELIHOOD,
            RELIABILITY,
            VALIDATION);

    /** What may not differ from an older hierarchical model. */
    private static final List<Setting<?>> OF_THE_MODEL = List.of(
            Setting.PRESET, Setting.VARIANT, Setting.DIMENSIONS, Setting.DIVERGENCE, Setting.ENCODER, LIKELIHOOD);

    private final Trained older;
    private final Items items;
    private final Judgments judgments;
    private final Judgments test;
    private final Settings chosen;

    public Update(Trained older, Settings chosen, Items items, Judgments judgments, Judgments test) {
        this.older = older;
        this.items = withOlderIds(items, older);
        this.judgments = judgments.over(this.items.ids());
        this.test = test.over(this.items.ids());
        this.chosen = chosen;
    }

    public TrainingResult run(Controls controls) {
        if (SparsePreset.isChosen(older.settings()) || SparsePreset.isChosen(chosen)) {
            throw new InputException(
                    "A sparse space finds its own dimensions, so it cannot keep an older model's coordinates, nor hand its own on. Train afresh on all the answers.");
        }
        DataSize size = DataSize.of(items, judgments);
        if (!DefaultPreset.isHierarchical(older.settings(), size)) {
            requireSameModel(
                    name -> FREE.stream().noneMatch(setting -> setting.name().equals(name)));
            return warmStarted(SearchPlan.settle(continued().with(chosen), size).with(VALIDATION, 0.0), controls);
        }
        requireSameModel(OF_THE_MODEL.stream().map(Setting::name).toList()::contains);
        Settings settings = older.settings()
                .fixed()
                .with(Setting.DIMENSIONS, older.posteriors().dimensions())
                .with(chosen);
        return new Sampling(SearchPlan.settle(settings, size), items, judgments, test, Optional.of(older))
                .run(controls, warnings());
    }

    private TrainingResult warmStarted(Settings settings, Controls controls) {
        Candidate candidate = Candidate.withOneStop(settings);
        Hyperparameters hyperparameters = Hyperparameters.of(candidate.settings());
        Vocabulary vocabulary =
                Vocabulary.of(judgments, hyperparameters.distinctions()).withScalesOf(older.vocabulary());
        TrainingData data = TrainingData.of(items, judgments, vocabulary);
        Tape.warmUp();
        FitJob job =
                new FitJob(Checkpoint.FitId.finalFit(0, candidate.lastStop()), candidate, Optional.empty(), tape -> {
                    Fit fit = new Fit(
                            data.prepare(new ScaledItems(items, older.inputs()), older.basis(), tape),
                            hyperparameters,
                            Sampler.Repeats.MERGED);
                    WarmStart.copy(older, items.ids(), fit);
                    return fit;
                });
        Resumption resumption = Resumption.of(
                controls, candidate + " " + Arrays.hashCode(older.posteriors().mean().data), data);
        new Runner(controls, resumption.checkpoint()).run("update", List.of(job), 0);
        List<String> warnings = Stream.concat(warnings().stream(), resumption.warnings().stream())
                .toList();
        try (Tape tape = new Tape(controls.threads())) {
            return new Summing(data, test, warnings, Optional.of(older))
                    .up(
                            Fitted.of(job.fit(), tape),
                            new Validated(
                                    older.temperature(),
                                    List.of(),
                                    Double.NaN,
                                    Double.NaN,
                                    older.diagnosis().dimensions(),
                                    older.diagnosis().planes()),
                            tape);
        }
    }

    /** With ids alone, every older item keeps its row, and new ones follow. */
    private static Items withOlderIds(Items items, Trained older) {
        if (older.inputs().width() > 0 && Inputs.width(items) == 0) {
            throw new InputException(
                    "The older model was trained on items with features. Give the items, old and new.");
        }
        if (Inputs.width(items) > 0) {
            if (older.inputs().width() == 0) {
                throw new InputException(
                        "The older model was trained on ids alone, so it cannot go on with features. Leave the items out, or train afresh.");
            }
            older.inputs().requireFit(items);
            return items;
        }
        return Items.ofIds(Stream.concat(
                        older.ids().stream(),
                        items.ids().stream().filter(id -> older.ids().find(id) < 0))
                .toList());
    }

    private void requireSameModel(Predicate<String> matters) {
        chosen.asText().forEach((name, value) -> {
            String before = older.settings().asText().get(name);
            if (!value.equals(before) && matters.test(name)) {
                throw new InputException("The older model has " + name + " " + quote(String.valueOf(before))
                        + ", and an update cannot change that to " + quote(value)
                        + ". Leave the setting out, or train afresh.");
            }
        });
    }

    private Settings continued() {
        Settings before = older.settings();
        double answersEachBefore =
                (double) older.summary().answers() / older.summary().items();
        double density = answersEachBefore == 0 ? 1 : (double) judgments.votes() / items.size() / answersEachBefore;
        return before.with(JUDGMENT_WEIGHT, density * before.get(JUDGMENT_WEIGHT));
    }

    private List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (judgments.votes() < older.summary().answers()) {
            warnings.add(
                    "The older model learned from " + counted(older.summary().answers(), "answer")
                            + ", and this update from " + Words.number(judgments.votes())
                            + ". An update forgets the answers that it is not given: give the old ones with the new.");
        }
        List<String> lost = older.vocabulary().questions().stream()
                .filter(question -> !judgments.questions().contains(question))
                .toList();
        if (!lost.isEmpty()) {
            warnings.add("No answer is to " + Words.some(lost)
                    + ", which the older model knew and this one does not. Give the old answers with the new.");
        }
        return warnings;
    }
}
