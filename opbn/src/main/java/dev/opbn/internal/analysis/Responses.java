package dev.opbn.internal.analysis;

import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Sketch;
import dev.opbn.internal.stats.Indices;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Vocabulary;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The answers to one question, as the model reads them. Trials are numbered with the choices first and then the rated
 * pairs, and a slot is one pair of one trial.
 */
final class Responses {
    final Judgments judgments;

    private final ChoiceTrials choices;
    private final RatingTrials ratings;

    /** For each annotator, their trials. */
    final int[][] byAnnotator;

    /** The judgments hold answers to one question. */
    Responses(Judgments judgments) {
        this.judgments = judgments;
        Answers answers =
                Answers.toLearn(judgments, Vocabulary.of(judgments, new Vocabulary.Distinctions(false, false, "")));
        choices = answers.choices();
        ratings = answers.ratings();
        byAnnotator = Indices.groupedBy(
                IntStream.range(0, size()).map(this::annotator).toArray(),
                judgments.annotators().size());
    }

    /** For each question that has answers. */
    static List<Responses> byQuestion(Judgments judgments) {
        int questions = judgments.questions().size();
        return IntStream.range(0, questions)
                .mapToObj(question ->
                        questions == 1 ? judgments : judgments.select(row -> judgments.question(row) == question))
                .filter(own -> own.size() > 0)
                .map(Responses::new)
                .toList();
    }

    /** The model's places for some of the trials alone. */
    Places fit(int[] trials, long seed) {
        return new Places(Sketch.places(
                choices.select(Arrays.stream(trials).filter(this::isChoice).toArray()),
                ratings.select(Arrays.stream(trials)
                        .map(trial -> trial - choices.size())
                        .filter(trial -> trial >= 0)
                        .toArray()),
                judgments.ids().size(),
                Noise.of(seed)));
    }

    /** The distance of each slot's pair. */
    IntToDoubleFunction distances(Places places) {
        return slot -> places.distance(first(slot), second(slot));
    }

    int size() {
        return choices.size() + ratings.size();
    }

    int[] where(IntPredicate keep) {
        return IntStream.range(0, size()).filter(keep).toArray();
    }

    boolean isChoice(int trial) {
        return trial < choices.size();
    }

    int row(int trial) {
        return isChoice(trial) ? choices.rows()[trial] : ratings.rows()[trial - choices.size()];
    }

    int annotator(int trial) {
        return judgments.annotator(row(trial));
    }

    /** Whether the trial is one pair of a sort or an arrangement, whose pairs follow from each other. */
    boolean isPartOfAWhole(int trial) {
        return !isChoice(trial) && judgments.kind(row(trial)) != AnswerKind.RATING;
    }

    double weight(int trial) {
        return isChoice(trial) ? choices.weights()[trial] : ratings.weights()[trial - choices.size()];
    }

    /** How many pairs of a choice were chosen. They stand first, in order. */
    int picks(int trial) {
        return choices.picks()[trial];
    }

    /** A rating, standardised so that larger is closer. */
    double closeness(int trial) {
        return ratings.values()[trial - choices.size()];
    }

    /** Ratings can be compared with others on the same scale. */
    int scale(int trial) {
        return ratings.scales()[trial - choices.size()];
    }

    /** The trial's first slot. The next trial's is its end. */
    int start(int trial) {
        return isChoice(trial) ? choices.start(trial) : choices.pairs().size() + trial - choices.size();
    }

    IntStream slots(int[] trials) {
        return Arrays.stream(trials).flatMap(trial -> IntStream.range(start(trial), start(trial + 1)));
    }

    int first(int slot) {
        int rated = slot - choices.pairs().size();
        return rated < 0 ? choices.pairs().first()[slot] : ratings.pairs().first()[rated];
    }

    int second(int slot) {
        int rated = slot - choices.pairs().size();
        return rated < 0 ? choices.pairs().second()[slot] : ratings.pairs().second()[rated];
    }

    long pair(int slot) {
        return ItemPairs.key(first(slot), second(slot));
    }

    int itemsIn(int[] trials) {
        BitSet shown = new BitSet();
        slots(trials).forEach(slot -> {
            shown.set(first(slot));
            shown.set(second(slot));
        });
        return shown.cardinality();
    }

    /** Uniform in [0, 1), and the same for trials that asked the same. */
    double splitKey(int trial, long seed) {
        return judgments.splitKey(row(trial), seed);
    }
}
