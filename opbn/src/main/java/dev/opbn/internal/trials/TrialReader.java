package dev.opbn.internal.trials;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import java.util.stream.IntStream;

/** Says which pairs each kind of answer shows. Nothing else in the model knows one kind from another. */
final class TrialReader {
    private final Judgments judgments;
    private final Slots slots;
    private final ResponseScales scales;
    private final ChoiceTrials choices;
    private final RatingTrials ratings;
    private int choicesRead;
    private int pairsRead;
    private int ratingsRead;

    TrialReader(Judgments judgments, Vocabulary vocabulary, boolean learning) {
        this.judgments = judgments;
        slots = new Slots(judgments, vocabulary, learning);
        scales = vocabulary.scales();
        int choiceCount = 0;
        long chosenAmong = 0;
        long rated = 0;
        for (int row = 0; row < judgments.size(); row++) {
            long pairs = pairCount(row);
            if (isRated(judgments.kind(row))) {
                rated += pairs;
            } else if (pairs > 0) {
                choiceCount++;
                chosenAmong += pairs;
            }
        }
        if (Math.max(rated, chosenAmong) >= Integer.MAX_VALUE) {
            throw new InputException(
                    "The judgments show " + counted(rated + chosenAmong, "pair") + ", which is too many. Use fewer.");
        }
        choices = ChoiceTrials.ofSize(choiceCount, (int) chosenAmong);
        ratings = RatingTrials.ofSize((int) rated);
    }

    static boolean isRated(AnswerKind kind) {
        return kind == AnswerKind.RATING || kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT;
    }

    /** An odd-one-out trial is two rows. A sort of N items into K piles is N log2 K bits, however many pairs follow. */
    static double observations(Judgments judgments, int row) {
        return judgments.count(row)
                * switch (judgments.kind(row)) {
                    case ODD_ONE_OUT -> 0.5;
                    case SORT -> judgments.itemCount(row) * bitsEach(judgments, row);
                    // A layout has about 2N numbers. Counting just those leaves a small panel's map to chance,
                    // and counting 3N makes its ellipses too small.
                    case ARRANGEMENT -> judgments.itemCount(row) * Math.min(2.5, 0.45 * (judgments.itemCount(row) - 1));
                    case TRIPLET, QUADRUPLET, RANKING, RATING -> 1.0;
                };
    }

    private static double bitsEach(Judgments judgments, int row) {
        long piles = IntStream.range(0, judgments.itemCount(row))
                .map(item -> judgments.pile(row, item))
                .distinct()
                .count();
        return StrictMath.log((double) Math.max(2, piles)) / StrictMath.log(2);
    }

    Answers read() {
        for (int row = 0; row < judgments.size(); row++) {
            if (isRated(judgments.kind(row))) {
                readRatings(row);
            } else if (pairCount(row) > 0) {
                readChoice(row);
            }
        }
        return new Answers(judgments, choices.compact(), ratings);
    }

    private long pairCount(int row) {
        long items = judgments.itemCount(row);
        return switch (judgments.kind(row)) {
            case TRIPLET, QUADRUPLET -> 2;
            case ODD_ONE_OUT -> judgments.trial(row) == row ? 3 : 0;
            case RANKING -> items - 1;
            case RATING, SORT, ARRANGEMENT -> items * (items - 1) / 2;
        };
    }

    private void readChoice(int row) {
        AnswerKind kind = judgments.kind(row);
        if (kind == AnswerKind.QUADRUPLET) {
            show(row, 0, 1);
            show(row, 2, 3);
        } else {
            for (int position = 1; position < judgments.itemCount(row); position++) {
                show(row, 0, position);
            }
        }
        if (kind == AnswerKind.ODD_ONE_OUT) {
            show(row, 1, 2);
        }
        int trial = choicesRead++;
        choices.starts()[trial + 1] = pairsRead;
        choices.picks()[trial] = kind == AnswerKind.RANKING ? judgments.ranked(row) : 1;
        choices.weights()[trial] = (float) judgments.count(row);
        choices.rows()[trial] = row;
    }

    private void show(int row, int one, int other) {
        choices.pairs()
                .set(
                        pairsRead++,
                        judgments.item(row, one),
                        judgments.item(row, other),
                        slots.mask(row),
                        slots.annotator(row));
    }

    private void readRatings(int row) {
        int items = judgments.itemCount(row);
        int scale = scales.slot(slots.questionName(row), judgments, row);
        float weight = (float) (observations(judgments, row) / (double) pairCount(row));
        for (int one = 0; one < items; one++) {
            for (int other = one + 1; other < items; other++) {
                int at = ratingsRead++;
                ratings.pairs()
                        .set(
                                at,
                                judgments.item(row, one),
                                judgments.item(row, other),
                                slots.mask(row),
                                slots.annotator(row));
                ratings.values()[at] = scale < 0
                        ? Float.NaN
                        : (float) scales.get(scale).standardize(ResponseScale.response(judgments, row, one, other));
                ratings.scales()[at] = scale;
                ratings.weights()[at] = weight;
                ratings.rows()[at] = row;
            }
        }
    }
}
