package dev.opbn.internal.search;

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
import dev.opbn.internal.prediction.Trained;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Goes on from an older model, with more answers or new items. It keeps the model's scaling, kernel and temperature, and
 * takes short steps from its weights, so the coordinates stay where they were but for what the new answers say.
 */
public final class Update {
    /** What may differ from the older model. Any other setting would give the coordinates another meaning. */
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

    /** The share of the older fit's rates is twice the growth in answers, within these bounds. */
    private static final double LEAST_SHARE = 0.25, MOST_SHARE = 1;

    /** The share of the items that may stray from their older vectors is this many times the growth in answers. */
    private static final double DRIFT_FOR_GROWTH = 0.6;

    private static final double LEAST_DRIFT = 0.02;
    private static final float PULL = 0.2f;
    private static final int MOST_PULLS = 15;

    private final Trained older;
    private final Items items;
    private final Judgments judgments;
    private final Judgments test;
    private final Settings settings;

    public Update(Trained older, Settings chosen, Items items, Judgments judgments, Judgments test) {
        this.older = older;
        this.items = withOlderIds(items, older);
        this.judgments = judgments.over(this.items.ids());
        this.test = test.over(this.items.ids());
        requireSameModel(chosen);
        settings = SearchPlan.settle(continued().with(chosen), DataSize.of(this.items, this.judgments))
                .with(VALIDATION, 0.0);
    }

    public TrainingResult run(Controls controls) {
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
        Resumption resumption = Resumption.ofUpdate(controls, SearchPlan.of(List.of(candidate), 0), data, older);
        new Runner(controls, resumption.checkpoint()).run("update", List.of(job), 0);
        limitDrift(job.fit());
        TrainingResult result = new Summing(items, test, warnings(vocabulary), controls.threads())
                .up(
                        job.fit(),
                        Validated.not(older.temperature(), older.diagnosis().dimensions()));
        // The next update, too, starts from the settings of the first fit, so that the steps do not dwindle.
        Settings kept = older.settings()
                .with(JUDGMENT_WEIGHT, settings.get(JUDGMENT_WEIGHT))
                .with(RELIABILITY, settings.get(RELIABILITY));
        return new TrainingResult(result.model().with(kept), result.failure());
    }

    /** Where items lie close together, even a few more answers would shuffle them. So the update then goes only part of the way. */
    private void limitDrift(Fit fit) {
        double allowed = Math.max(LEAST_DRIFT, DRIFT_FOR_GROWTH * growth());
        try (Tape tape = new Tape(1)) {
            for (int pulls = 0;
                    pulls < MOST_PULLS && Drift.share(older, items.ids(), fit.settle(tape)) > allowed;
                    pulls++) {
                WarmStart.pull(older, items.ids(), fit, PULL);
            }
        }
    }

    /** The change in the number of answers, as a share of the older model's. */
    private double growth() {
        return Math.abs((double) judgments.votes()
                        / (double) Math.max(1, older.summary().answers())
                - 1);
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

    private void requireSameModel(Settings chosen) {
        chosen.asText().forEach((name, value) -> {
            String before = older.settings().asText().get(name);
            if (!value.equals(before)
                    && FREE.stream().noneMatch(setting -> setting.name().equals(name))) {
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
        // A new item or question starts from nothing, and has all the way to go.
        boolean anyNew = !older.ids().containsAll(items.ids())
                || !older.vocabulary().questions().containsAll(judgments.questions());
        double share = anyNew ? MOST_SHARE : Math.max(LEAST_SHARE, Math.min(MOST_SHARE, 2 * growth()));
        int steps = Math.min(before.get(STEPS), before.get(STOP_AT));
        return before.with(JUDGMENT_WEIGHT, density * before.get(JUDGMENT_WEIGHT))
                .with(STEPS, (int) Math.ceil(Math.sqrt(share) * steps))
                .with(STOP_AT, Settings.baseline().get(STOP_AT))
                .with(LEARNING_RATE, share * before.get(LEARNING_RATE))
                .with(MASK_LEARNING_RATE, share * before.get(MASK_LEARNING_RATE))
                .with(WARM_UP, 0.1);
    }

    private List<String> warnings(Vocabulary vocabulary) {
        List<String> warnings = new ArrayList<>();
        if (judgments.votes() < older.summary().answers()) {
            warnings.add(
                    "The older model learned from " + counted(older.summary().answers(), "answer")
                            + ", and this update from " + Words.number(judgments.votes())
                            + ". An update forgets the answers that it is not given: give the old ones with the new.");
        }
        List<String> lost = older.vocabulary().questions().stream()
                .filter(question -> !vocabulary.questions().contains(question))
                .toList();
        if (!lost.isEmpty()) {
            warnings.add("No answer is to " + Words.some(lost)
                    + ", which the older model knew and this one does not. Give the old answers with the new.");
        }
        return warnings;
    }
}
