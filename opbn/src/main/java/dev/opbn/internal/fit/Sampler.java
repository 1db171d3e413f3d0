package dev.opbn.internal.fit;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.features.View;
import dev.opbn.internal.model.paper.Batch;
import dev.opbn.internal.model.paper.ItemRows;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.ejml.data.FMatrixRMaj;
import org.jspecify.annotations.Nullable;

/** Draws each step's items and answers, separately, so that items which nobody judged still train the model. */
public final class Sampler {
    /** What becomes of an item that a batch names more than once. */
    public enum Repeats {
        /** It is encoded once. */
        MERGED,
        /** It is encoded for each trial, so that a benchmark's work is fixed. */
        KEPT
    }

    private static final int ITEM_DRAWS = 0, CHOICE_DRAWS = 1, RATING_DRAWS = 2;

    private final TrainingSet data;
    private final Repeats repeats;
    private final int itemCount;
    private final TrialSampler<ChoiceTrials> choiceSampler;
    private final TrialSampler<RatingTrials> ratingSampler;

    /** Present where a batch names most items anyway. */
    private final @Nullable ItemRows everyItem;

    private final IntArrayList rows = new IntArrayList();

    /** An entry holds only if that row has that item, so none needs clearing. */
    private final int[] rowOfItem;

    private ChoiceTrials choices;
    private RatingTrials ratings;

    Sampler(TrainingSet data, int itemBatch, int trialBatch, Repeats repeats) {
        this.data = data;
        this.repeats = repeats;
        itemCount = Math.min(itemBatch, data.items().length);
        Answers answers = data.answers();
        choiceSampler =
                new TrialSampler<>(answers.choices(), answers.choices()::select, trialBatch, answers.totalWeight());
        ratingSampler =
                new TrialSampler<>(answers.ratings(), answers.ratings()::select, trialBatch, answers.totalWeight());
        choices = choiceSampler.draw(Noise.of(0));
        ratings = ratingSampler.draw(Noise.of(0));
        int items = data.scaled().size();
        everyItem = repeats == Repeats.MERGED && items <= choices.pairs().size() + ratings.size()
                ? ItemRows.all(items)
                : null;
        rowOfItem = new int[items];
    }

    Batch draw(Tape tape, Noise noise, boolean early) {
        int[] drawnItems = drawItems(noise.at(ITEM_DRAWS));
        if (everyItem == null || !choiceSampler.takesAll()) {
            choices = choiceSampler.draw(noise.at(CHOICE_DRAWS));
        }
        if (everyItem == null || !ratingSampler.takesAll()) {
            ratings = ratingSampler.draw(noise.at(RATING_DRAWS));
        }
        int[] itemRows = drawnItems.clone();
        ItemRows encoded = everyItem != null ? everyItem : renumber(itemRows);
        FMatrixRMaj observed = data.scaled().observed();
        return new Batch(
                encoded,
                data.rows().on(tape, encoded),
                itemRows,
                tape.constant(data.scaled().view(View.OWN)).rows(drawnItems),
                observed == null ? null : tape.constant(observed).rows(drawnItems),
                choices,
                ratings,
                early);
    }

    private int[] drawItems(Noise noise) {
        int[] all = data.items();
        int[] drawn = new int[itemCount];
        for (int i = 0; i < itemCount; i++) {
            drawn[i] = all[itemCount == all.length ? i : noise.integer(i, all.length)];
        }
        return drawn;
    }

    /** Turns the items of the batch into numbers of rows, and gives the item of each row. */
    private ItemRows renumber(int[] items) {
        rows.clear();
        for (int i = 0; i < items.length; i++) {
            items[i] = rowFor(items[i], repeats == Repeats.KEPT ? rows.size() : 0);
        }
        renumber(choices);
        renumber(ratings);
        return ItemRows.of(rows.toIntArray());
    }

    private void renumber(Trials trials) {
        int[] first = trials.pairs().first();
        int[] second = trials.pairs().second();
        for (int trial = 0; trial < trials.size(); trial++) {
            int firstShared = repeats == Repeats.KEPT ? rows.size() : 0;
            for (int pair = trials.start(trial); pair < trials.start(trial + 1); pair++) {
                first[pair] = rowFor(first[pair], firstShared);
                second[pair] = rowFor(second[pair], firstShared);
            }
        }
    }

    private int rowFor(int item, int firstShared) {
        int row = rowOfItem[item];
        if (row < firstShared || row >= rows.size() || rows.getInt(row) != item) {
            row = rows.size();
            rows.add(item);
            rowOfItem[item] = row;
        }
        return row;
    }
}
