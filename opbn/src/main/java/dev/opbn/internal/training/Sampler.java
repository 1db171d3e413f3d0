package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.elbo.Batch;
import dev.opbn.internal.elbo.Triplets;
import dev.opbn.internal.prediction.Answers;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** Draws each step's items and answers, separately, so that items which nobody judged still train the model. */
public final class Sampler {
    /** What becomes of an item that a batch names more than once. */
    public enum Repeats {
        /** It is encoded once. */
        MERGED,
        /** It is encoded each time, so that a benchmark's work is fixed. */
        KEPT
    }

    private static final int ITEM_DRAWS = 0, ANSWER_DRAWS = 1;

    private final TrainingSet data;
    private final Answers answers;
    private final Repeats repeats;
    private final long[] votesUpTo;
    private final int[] drawnItems;
    private final int[] itemRows;
    private final Triplets triplets;
    private final IntArrayList rows = new IntArrayList();
    private final Int2IntOpenHashMap rowOfItem = new Int2IntOpenHashMap();

    Sampler(TrainingSet data, Answers answers, Settings settings, Repeats repeats) {
        this.data = data;
        this.answers = answers;
        this.repeats = repeats;
        votesUpTo = runningVotes(data.judgments());
        drawnItems = new int
                [settings.get(VARIANT) == Variant.METRIC ? 0 : Math.min(settings.get(ITEM_BATCH), data.items().length)];
        itemRows = new int[drawnItems.length];
        triplets = Triplets.ofSize(settings.get(VARIANT) == Variant.VAE ? 0 : settings.get(TRIPLET_BATCH));
    }

    /** The batch's arrays are good until the next draw. */
    Batch draw(Tape tape, Noise noise) {
        rows.clear();
        rowOfItem.clear();
        drawItems(noise.at(ITEM_DRAWS));
        drawAnswers(noise.at(ANSWER_DRAWS));
        int[] items = rows.toIntArray();
        FMatrixRMaj observed = data.observed();
        return new Batch(
                items,
                tape.constant(data.features()).rows(items),
                itemRows,
                observed == null ? null : tape.constant(observed).rows(drawnItems),
                triplets);
    }

    private void drawItems(Noise noise) {
        int[] all = data.items();
        for (int i = 0; i < drawnItems.length; i++) {
            drawnItems[i] = all[drawnItems.length == all.length ? i : noise.integer(i, all.length)];
            itemRows[i] = rowFor(drawnItems[i]);
        }
    }

    private void drawAnswers(Noise noise) {
        for (int i = 0; i < triplets.size(); i++) {
            answers.copy(drawRow(noise, i), triplets, i);
        }
        toRows(triplets.anchors());
        toRows(triplets.closer());
        toRows(triplets.farther());
    }

    /** Every vote is equally likely, however many share a row. */
    private int drawRow(Noise noise, int draw) {
        if (votesUpTo.length == 0) {
            return noise.integer(draw, data.judgments().size());
        }
        long vote = 1 + (long) (noise.uniform(draw) * (double) votesUpTo[votesUpTo.length - 1]);
        int found = Arrays.binarySearch(votesUpTo, vote);
        return found >= 0 ? found : -found - 1;
    }

    private void toRows(int[] items) {
        for (int i = 0; i < items.length; i++) {
            items[i] = rowFor(items[i]);
        }
    }

    private int rowFor(int item) {
        int row = repeats == Repeats.MERGED ? rowOfItem.getOrDefault(item, rows.size()) : rows.size();
        if (row == rows.size()) {
            rows.add(item);
            if (repeats == Repeats.MERGED) {
                rowOfItem.put(item, row);
            }
        }
        return row;
    }

    /** The votes up to and in each row; nothing where each row is one vote. */
    private static long[] runningVotes(Judgments judgments) {
        long[] running = new long[judgments.votes() == judgments.size() ? 0 : judgments.size()];
        for (int row = 0; row < running.length; row++) {
            running[row] = (row == 0 ? 0 : running[row - 1]) + judgments.count(row);
        }
        return running;
    }
}
