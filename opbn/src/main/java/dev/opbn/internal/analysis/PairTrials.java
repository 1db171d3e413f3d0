package dev.opbn.internal.analysis;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.stats.Indices;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Some answers to one question, as trials about pairs. A choice has a slot for each pair on offer, the chosen ones first
 * and in order. A rating has one slot, and a sort is a rating for each of its pairs. Items and pairs are numbered from 0
 * as they occur, so that a fit to a few rows is small.
 */
final class PairTrials {
    final Judgments judgments;

    /** For each item, its index in the judgments' ids. */
    final int[] items;

    /** For each pair, its two items. */
    final int[] first;

    final int[] second;

    /** For each slot, its pair. */
    final int[] pair;

    /** For each trial, its first slot; and the number of slots at the end. */
    final int[] start;

    /** For each trial, how many pairs were chosen: 0 for a rating. */
    final int[] picks;

    final int[] row;

    /** For each trial, how many independent observations it counts as. */
    final double[] weight;

    /** For each rating, its dissimilarity as a z-score. */
    final double[] dissimilarity;

    interface ItemVisitor {
        void visit(int item, int trial);
    }

    private PairTrials(Collector from) {
        judgments = from.judgments;
        items = from.items.toIntArray();
        first = from.first.toIntArray();
        second = from.second.toIntArray();
        pair = from.pair.toIntArray();
        start = from.start.toIntArray();
        picks = from.picks.toIntArray();
        row = from.row.toIntArray();
        weight = from.weight.toDoubleArray();
        dissimilarity = RatingScores.standardise(this, from.dissimilarity.toDoubleArray());
    }

    static PairTrials of(Judgments judgments, int[] rows) {
        Collector collector = new Collector(judgments);
        for (int row : rows) {
            collector.add(row);
        }
        return new PairTrials(collector);
    }

    static PairTrials of(Judgments judgments, IntPredicate keepRow) {
        return of(
                judgments, IntStream.range(0, judgments.size()).filter(keepRow).toArray());
    }

    /** All the answers to a question, of which there must be some. */
    static PairTrials of(Judgments judgments, String question) {
        int code = judgments.questions().indexOf(question);
        PairTrials trials = of(judgments, row -> judgments.question(row) == code);
        if (trials.size() == 0) {
            throw new InputException("No answer is to the question " + Words.quote(question) + "."
                    + (code < 0 && judgments.size() > 0
                            ? " Choose one of " + Words.some(judgments.questions()) + "."
                            : ""));
        }
        return trials;
    }

    /** The same number for a pair of items in either order. */
    static long key(int a, int b) {
        return (long) Math.min(a, b) << 32 | Math.max(a, b);
    }

    int size() {
        return row.length;
    }

    int[] where(IntPredicate keepTrial) {
        return IntStream.range(0, size()).filter(keepTrial).toArray();
    }

    /** The weights, with 0 for the trials that are not kept. */
    double[] weights(IntPredicate keepTrial) {
        return IntStream.range(0, size())
                .mapToDouble(trial -> keepTrial.test(trial) ? weight[trial] : 0)
                .toArray();
    }

    /** For each item, the weight of the slots that it is in. */
    double[] exposure(double[] weights) {
        double[] exposure = new double[items.length];
        forEachItem(where(trial -> weights[trial] > 0), (item, trial) -> exposure[item] += weights[trial]);
        return exposure;
    }

    /** Visits both items of each slot of some trials. */
    void forEachItem(int[] some, ItemVisitor visitor) {
        for (int trial : some) {
            for (int slot = start[trial]; slot < start[trial + 1]; slot++) {
                visitor.visit(first[pair[slot]], trial);
                visitor.visit(second[pair[slot]], trial);
            }
        }
    }

    /** For each annotator, their trials. */
    int[][] byAnnotator() {
        return Indices.groupedBy(
                IntStream.range(0, size()).map(this::annotator).toArray(),
                judgments.annotators().size());
    }

    String id(int item) {
        return judgments.ids().get(items[item]);
    }

    int annotator(int trial) {
        return judgments.annotator(row[trial]);
    }

    boolean isSort(int trial) {
        return judgments.kind(row[trial]) == AnswerKind.SORT || judgments.kind(row[trial]) == AnswerKind.ARRANGEMENT;
    }

    /** Uniform in [0, 1), and the same for all trials that asked the same. */
    double splitKey(int trial, long seed) {
        return judgments.splitKey(row[trial], seed);
    }

    /** A number shared by the ratings that are on one scale: one sort's, or one person's in one direction. */
    long scale(int trial) {
        return isSort(trial) ? -1L - row[trial] : 2L * (annotator(trial) + 1) + (isSimilarity(trial) ? 1 : 0);
    }

    boolean isSimilarity(int trial) {
        return !isSort(trial) && judgments.largerIsCloser(row[trial]);
    }

    /** Whether a row starts an answer, as all do but the second of an odd-one-out trial. */
    static boolean startsAnswer(Judgments judgments, int row) {
        return judgments.trial(row) < 0 || judgments.trial(row) == row;
    }

    private static final class Collector {
        private final Judgments judgments;
        private final Int2IntOpenHashMap itemNumbers = new Int2IntOpenHashMap();
        private final Long2IntOpenHashMap pairNumbers = new Long2IntOpenHashMap();
        private final IntArrayList items = new IntArrayList();
        private final IntArrayList first = new IntArrayList();
        private final IntArrayList second = new IntArrayList();
        private final IntArrayList pair = new IntArrayList();
        private final IntArrayList start = IntArrayList.of(0);
        private final IntArrayList picks = new IntArrayList();
        private final IntArrayList row = new IntArrayList();
        private final DoubleArrayList weight = new DoubleArrayList();
        private final DoubleArrayList dissimilarity = new DoubleArrayList();

        Collector(Judgments judgments) {
            this.judgments = judgments;
        }

        void add(int row) {
            if (!startsAnswer(judgments, row)) {
                return;
            }
            switch (judgments.kind(row)) {
                case TRIPLET -> addRanking(row, 1);
                case RANKING -> addRanking(row, Math.min(judgments.ranked(row), judgments.itemCount(row) - 2));
                case ODD_ONE_OUT -> addChoice(row, 0, 1, 0, 2, 1, 2);
                case QUADRUPLET -> addChoice(row, 0, 1, 2, 3);
                case RATING -> {
                    addSlot(row, 0, 1);
                    endTrial(row, 0, 1, judgments.largerIsCloser(row) ? -judgments.rating(row) : judgments.rating(row));
                }
                case SORT, ARRANGEMENT -> addSort(row);
            }
        }

        private void addRanking(int row, int ranked) {
            for (int position = 1; position < judgments.itemCount(row); position++) {
                addSlot(row, 0, position);
            }
            endTrial(row, ranked, 1, 0);
        }

        private void addChoice(int row, int... positions) {
            for (int i = 0; i < positions.length; i += 2) {
                addSlot(row, positions[i], positions[i + 1]);
            }
            endTrial(row, 1, 1, 0);
        }

        /** All its pairs together count as one observation for each item. */
        private void addSort(int row) {
            int count = judgments.itemCount(row);
            for (int a = 0; a < count; a++) {
                for (int b = 0; b < a; b++) {
                    addSlot(row, a, b);
                    endTrial(
                            row,
                            0,
                            2.0 / (count - 1),
                            judgments.kind(row) == AnswerKind.ARRANGEMENT
                                    ? judgments.distance(row, a, b)
                                    : judgments.pile(row, a) == judgments.pile(row, b) ? 0 : 1);
                }
            }
        }

        private void addSlot(int row, int onePosition, int otherPosition) {
            int a = number(judgments.item(row, onePosition));
            int b = number(judgments.item(row, otherPosition));
            pair.add(pairNumbers.computeIfAbsent(key(a, b), key -> {
                first.add(a);
                second.add(b);
                return first.size() - 1;
            }));
        }

        private int number(int id) {
            return itemNumbers.computeIfAbsent(id, key -> {
                items.add(id);
                return items.size() - 1;
            });
        }

        private void endTrial(int ofRow, int chosen, double share, double value) {
            start.add(pair.size());
            picks.add(chosen);
            row.add(ofRow);
            weight.add(share * judgments.count(ofRow));
            dissimilarity.add(value);
        }
    }
}
