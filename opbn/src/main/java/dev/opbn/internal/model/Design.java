package dev.opbn.internal.model;

import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Some trials, indexed once for a likelihood that runs thousands of times. It finds each distinct distance only once. */
public final class Design {
    final ChoiceTrials choices;
    final RatingTrials ratings;

    /** The distinct pairs. They name seats where people have views, and lenses where they have weights. */
    final ItemPairs pairs;

    final Seats seats;

    /** A lens is a mask as one person weighs it. */
    final int[] maskOfLens;

    final int[] personOfLens;

    /** Which distinct pair each pair of the choices is, and each rated pair. */
    final int[] options;

    final int[] rated;

    /** Where every choice is between two pairs, the chosen ones and the others. Else both are empty. */
    final int[] closer;

    final int[] farther;

    /** The log probability of each choice, if it were a guess. */
    final float[] logChances;

    final Runs choosers;
    final Runs raters;

    private final Indexer ofParts;

    /** Runs of trials that one person answered on one scale. Run r is from {@code starts[r]} up to the next. */
    @SuppressWarnings("ArrayRecordComponent")
    record Runs(int[] starts, int[] people, int[] scales) {
        static Runs of(Trials trials, IntUnaryOperator scale) {
            IntUnaryOperator person = trial -> trials.pairs().annotators()[trials.start(trial)];
            IntArrayList starts = new IntArrayList();
            for (int trial = 0; trial < trials.size(); trial++) {
                if (trial == 0
                        || person.applyAsInt(trial) != person.applyAsInt(trial - 1)
                        || scale.applyAsInt(trial) != scale.applyAsInt(trial - 1)) {
                    starts.add(trial);
                }
            }
            int[] people = starts.intStream().map(person).toArray();
            int[] scales = starts.intStream().map(scale).toArray();
            starts.add(trials.size());
            return new Runs(starts.toIntArray(), people, scales);
        }
    }

    /**
     * Indexes the trials.
     *
     * @param rowOf from an item to its row among a world's places
     * @param symmetric whether D(a, b) = D(b, a)
     */
    public Design(
            ChoiceTrials choices,
            RatingTrials ratings,
            IntUnaryOperator rowOf,
            Individuality individuality,
            boolean symmetric) {
        this(choices, ratings, new Indexer(rowOf, individuality, symmetric, new Numbering()));
    }

    private Design(ChoiceTrials choices, RatingTrials ratings, Indexer indexer) {
        this.choices = choices;
        this.ratings = ratings;
        ofParts = indexer.afresh();
        options = indexer.index(choices.pairs());
        rated = indexer.index(ratings.pairs());
        pairs = indexer.distinct(options, rated);
        seats = new Seats(indexer.seats.firsts(), indexer.seats.seconds());
        maskOfLens = indexer.lenses.firsts();
        personOfLens = indexer.lenses.seconds();
        int twos = options.length == 2 * choices.size() ? choices.size() : 0;
        closer = IntStream.range(0, twos).map(trial -> options[2 * trial]).toArray();
        farther = IntStream.range(0, twos).map(trial -> options[2 * trial + 1]).toArray();
        logChances = choices.logChances();
        choosers = Runs.of(choices, trial -> 0);
        // A scale that the model does not know has no prediction, so any curve will do.
        raters = Runs.of(ratings, trial -> Math.max(0, ratings.scales()[trial]));
    }

    /** For one use, on people who differ only in reliability. Finding the few pairs that repeat would cost more than it saves. */
    public static Design ofBatch(ChoiceTrials choices, RatingTrials ratings, IntUnaryOperator rowOf) {
        return new Design(choices, ratings, new Lister(rowOf, choices.pairs().size() + ratings.size()));
    }

    /** Some of these trials, with the same seats. */
    public Design of(ChoiceTrials someChoices, RatingTrials someRatings) {
        return new Design(someChoices, someRatings, ofParts.afresh());
    }

    public Seats seats() {
        return seats;
    }

    public int distinctPairs() {
        return pairs.size();
    }

    /** Takes every pair as a new one. */
    private static final class Lister extends Indexer {
        private final ItemPairs all;
        private int listed;

        Lister(IntUnaryOperator rowOf, int count) {
            super(rowOf, Individuality.RELIABILITY, /* symmetric= */ false, new Numbering());
            all = ItemPairs.ofSize(count);
        }

        @Override
        int[] index(ItemPairs shown) {
            int[] numbers = new int[shown.size()];
            System.arraycopy(shown.masks(), 0, all.masks(), listed, numbers.length);
            for (int pair = 0; pair < numbers.length; pair++) {
                numbers[pair] = listed + pair;
                all.first()[listed + pair] = rowOf.applyAsInt(shown.first()[pair]);
                all.second()[listed + pair] = rowOf.applyAsInt(shown.second()[pair]);
            }
            listed += numbers.length;
            return numbers;
        }

        @Override
        ItemPairs distinct(int[]... indexed) {
            return all;
        }
    }

    private static class Indexer {
        final IntUnaryOperator rowOf;
        private final Individuality individuality;
        private final boolean symmetric;
        private final Numbering seats;
        private final Numbering lenses = new Numbering();
        private final Numbering ends = new Numbering();
        private final Numbering pairs = new Numbering();

        Indexer(IntUnaryOperator rowOf, Individuality individuality, boolean symmetric, Numbering seats) {
            this.seats = seats;
            this.rowOf = rowOf;
            this.individuality = individuality;
            this.symmetric = symmetric;
        }

        /** One with the same seats, and no pairs yet. */
        Indexer afresh() {
            return new Indexer(rowOf, individuality, symmetric, seats);
        }

        int[] index(ItemPairs shown) {
            int[] numbers = new int[shown.size()];
            for (int pair = 0; pair < numbers.length; pair++) {
                int person = shown.annotators()[pair];
                int a = point(person, shown.first()[pair]);
                int b = point(person, shown.second()[pair]);
                int mask = shown.masks()[pair];
                numbers[pair] = pairs.of(
                        symmetric && b < a ? ends.of(b, a) : ends.of(a, b),
                        individuality.hasWeights() ? lenses.of(mask, person) : mask);
            }
            return numbers;
        }

        private int point(int person, int item) {
            return individuality.hasViews() ? seats.of(person, rowOf.applyAsInt(item)) : rowOf.applyAsInt(item);
        }

        /** In the order of their first rows, which is quickest. What {@link #index} gave is renumbered to match. */
        ItemPairs distinct(int[]... indexed) {
            int[] first = picked(ends.firsts(), pairs.firsts());
            int[] second = picked(ends.seconds(), pairs.firsts());
            int[] masks = pairs.seconds();
            int[] order = IntStream.range(0, first.length).toArray();
            IntArrays.radixSortIndirect(order, first, masks, /* stable= */ true);
            int[] place = new int[order.length];
            IntStream.range(0, order.length).forEach(pair -> place[order[pair]] = pair);
            for (int[] numbers : indexed) {
                Arrays.setAll(numbers, shown -> place[numbers[shown]]);
            }
            return new ItemPairs(
                    picked(first, order), picked(second, order), picked(masks, order), new int[order.length]);
        }

        private static int[] picked(int[] values, int[] which) {
            return Arrays.stream(which).map(index -> values[index]).toArray();
        }
    }
}
