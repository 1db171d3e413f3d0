package dev.opbn.internal.analysis;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * How well one person agrees with themselves. Sorts and arrangements are left out, since any agrees with itself.
 *
 * @param crossValidated how well a space fitted to the rest of their answers predicts each fifth
 * @param repeated how well their first answer to a trial predicts their later ones
 * @param repeats the number of those later answers
 */
record SelfAgreement(Concordance crossValidated, Concordance repeated, int repeats) {
    private static final SelfAgreement NONE = new SelfAgreement(Concordance.NONE, Concordance.NONE, 0);
    private static final int FOLDS = 5;

    /** With fewer picks or ratings for each item, even someone who never errs cannot be predicted. */
    private static final double ANSWERS_FOR_AN_ITEM = 2;

    /** From at most so many of their trials on each question. */
    static SelfAgreement of(List<Responses> questions, int annotator, int most) {
        return questions.stream()
                .map(responses -> of(
                        responses,
                        Arrays.stream(responses.byAnnotator[annotator])
                                .filter(trial -> !responses.isPartOfAWhole(trial))
                                .limit(most)
                                .toArray()))
                .reduce(NONE, SelfAgreement::plus);
    }

    /** Repeats are usually few, so they count only where they are the clearer sign of a pattern. */
    Concordance best() {
        return repeated.beatsGuessing() && repeated.z() > crossValidated.z() ? repeated : crossValidated;
    }

    /** Whether they are clearly easier to predict from their own answers than in this other way. */
    boolean exceeds(Concordance other) {
        return best().beatsGuessing() && best().lead() - other.lead() > 2 * Math.hypot(best().error(), other.error());
    }

    private SelfAgreement plus(SelfAgreement other) {
        return new SelfAgreement(
                crossValidated.plus(other.crossValidated), repeated.plus(other.repeated), repeats + other.repeats);
    }

    private static SelfAgreement of(Responses responses, int[] own) {
        Concordance crossValidated = Concordance.NONE;
        for (int fold :
                IntStream.range(0, isWorthFitting(responses, own) ? FOLDS : 0).toArray()) {
            IntPredicate heldOut = trial -> (int) (responses.splitKey(trial, Screening.SEED) * FOLDS) == fold;
            Places rest =
                    responses.fit(Arrays.stream(own).filter(heldOut.negate()).toArray(), Screening.SEED + fold);
            crossValidated = crossValidated.plus(
                    Concordance.of(responses, Arrays.stream(own).filter(heldOut).toArray(), responses.distances(rest)));
        }
        Map<Double, Integer> firsts = new HashMap<>();
        Map<Integer, Double> remembered = new HashMap<>();
        IntArrayList later = new IntArrayList();
        for (int trial : own) {
            int first = firsts.computeIfAbsent(responses.splitKey(trial, Screening.SEED), absent -> trial);
            if (first != trial) {
                later.add(trial);
                responses
                        .slots(new int[] {trial})
                        .forEach(slot -> remembered.put(slot, distanceIn(responses, first, responses.pair(slot))));
            }
        }
        return new SelfAgreement(
                crossValidated,
                Concordance.of(responses, later.toIntArray(), slot -> remembered.getOrDefault(slot, Double.NaN)),
                later.size());
    }

    private static boolean isWorthFitting(Responses responses, int[] own) {
        double said = Arrays.stream(own)
                .mapToDouble(trial -> responses.isChoice(trial) ? responses.picks(trial) : 1)
                .sum();
        return own.length >= FOLDS && said >= ANSWERS_FOR_AN_ITEM * responses.itemsIn(own);
    }

    /** What a trial's answer said of one of its pairs: its dissimilarity, or its place in the order. */
    private static double distanceIn(Responses responses, int trial, long pair) {
        return !responses.isChoice(trial)
                ? -responses.closeness(trial)
                : IntStream.range(0, responses.picks(trial))
                        .filter(place -> responses.pair(responses.start(trial) + place) == pair)
                        .findFirst()
                        .orElse(responses.picks(trial));
    }
}
