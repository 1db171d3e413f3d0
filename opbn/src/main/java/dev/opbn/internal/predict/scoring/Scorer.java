package dev.opbn.internal.predict.scoring;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.internal.predict.Forecast;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.stats.Spearman;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Vocabulary;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gathers outcomes on trials of one set of judgments, and scores them question by question. */
public final class Scorer {
    private final Judgments judgments;
    private final double temperature;
    private final Long2ObjectLinkedOpenHashMap<Screen> screens = new Long2ObjectLinkedOpenHashMap<>();
    private final List<RatedPairs> rated;
    private final ConfidenceBins confidence = new ConfidenceBins();
    private double dependence = 1;

    /** At a temperature of NaN there is no log loss and no calibration. */
    public Scorer(Judgments judgments, double temperature) {
        this.judgments = judgments;
        this.temperature = temperature;
        rated = Stream.generate(RatedPairs::new)
                .limit(judgments.questions().size())
                .toList();
    }

    /** Scores a forecast of all these judgments. Ratings are standardised among themselves, whatever a model was trained on. */
    public static Evaluation score(
            Judgments judgments, Function<Answers, Forecast> forecaster, double temperature, BitSet unseen) {
        Answers answers = Answers.toPredict(judgments, Vocabulary.plain(judgments));
        return new Scorer(judgments, temperature)
                .add(new Outcome(answers, forecaster.apply(answers)), (trials, trial) -> true, unseen)
                .evaluation();
    }

    /** Scores what a model predicts for items at these places. */
    public static Evaluation score(
            Judgments judgments, Geometry geometry, ItemPosteriors posteriors, double temperature, BitSet unseen) {
        return score(
                judgments,
                plain -> geometry.forecast(posteriors, Answers.toPredict(judgments, geometry.vocabulary())),
                temperature,
                unseen);
    }

    /** The noise ceiling of some judgments, which no model changes. */
    public static double noiseCeiling(Judgments judgments) {
        Function<Answers, Forecast> any = answers -> Forecast.ofDistances(answers, (row, a, b) -> ItemPairs.key(a, b));
        return score(judgments, any, Double.NaN, new BitSet()).overall().noiseCeiling();
    }

    /** The unseen items are those that no training answer named. */
    public Scorer add(Outcome outcome, Answers.Condition counts, BitSet unseen) {
        ChoiceTrials choices = outcome.answers().choices();
        float[] utilities = outcome.forecast().utilities();
        boolean calibrated = !Double.isNaN(temperature);
        float[] logProbabilities =
                calibrated ? outcome.forecast().logProbabilities(choices, temperature) : new float[0];
        for (int trial = 0; trial < choices.size(); trial++) {
            if (counts.holds(choices, trial)) {
                int own = trial;
                int row = choices.rows()[trial];
                int question = judgments.question(row);
                screens.computeIfAbsent(
                                Screen.key(choices, trial, question),
                                absent -> new Screen(question, Screen.among(unseen, choices, own)))
                        .add(
                                choices,
                                trial,
                                utilities,
                                calibrated ? logProbabilities[trial] : Float.NaN,
                                judgments.kind(row) == AnswerKind.RANKING);
                if (calibrated) {
                    confidence.add(choices, trial, utilities, temperature);
                }
            }
        }
        RatingTrials ratings = outcome.answers().ratings();
        for (int trial = 0; trial < ratings.size(); trial++) {
            if (counts.holds(ratings, trial)) {
                rated.get(judgments.question(ratings.rows()[trial]))
                        .add(
                                outcome.answers(),
                                trial,
                                ratings.values()[trial],
                                outcome.forecast().distances()[trial],
                                unseen);
            }
        }
        return this;
    }

    /**
     * Says that this share of the training answers was scored, each by a model that had learned from the others. Two
     * answers that agree by luck then both score well, which adds up to this share to the variance.
     */
    public Scorer crossValidating(double share) {
        dependence = 1 + share;
        return this;
    }

    public Evaluation evaluation() {
        List<Tally> tallies = Stream.generate(Tally::new).limit(rated.size()).toList();
        Tally overall = new Tally();
        for (Screen screen : screens.values()) {
            tallies.get(screen.question).add(screen);
            overall.add(screen);
        }
        List<Score> scores = IntStream.range(0, rated.size())
                .mapToObj(question ->
                        score(judgments.questions().get(question), tallies.get(question), List.of(rated.get(question))))
                .filter(score -> score.answers() > 0)
                .toList();
        return new Evaluation(scores, score("all", overall, rated), confidence.bins());
    }

    /** Questions' distances are in units of their own, so their correlations are averaged and not pooled. */
    private Score score(String name, Tally tally, List<RatedPairs> questions) {
        double sum = 0;
        double ceilings = 0;
        int pairs = 0;
        ItemJackknife overItems = new ItemJackknife();
        for (RatedPairs question : questions) {
            double correlation = question.correlation(overItems);
            if (!Double.isNaN(correlation)) {
                sum += correlation * question.size();
                ceilings += question.ceiling() * question.size();
                pairs += question.size();
            }
        }
        return tally.score(
                name,
                questions.stream().mapToLong(RatedPairs::answers).sum(),
                Spearman.withInterval(sum / pairs, pairs, overItems.variance()),
                ceilings / pairs,
                dependence);
    }
}
