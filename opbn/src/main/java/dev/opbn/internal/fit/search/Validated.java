package dev.opbn.internal.fit.search;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.predict.Diagnosis;
import dev.opbn.internal.predict.NeededDimensions;
import dev.opbn.internal.predict.scoring.Calibration;
import dev.opbn.internal.predict.scoring.FeatureDistances;
import dev.opbn.internal.predict.scoring.Outcome;
import dev.opbn.internal.predict.scoring.Scorer;
import dev.opbn.internal.trials.Answers;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * What validation says of the settings that a model ends up with.
 *
 * @param swapped the headline score on held-out items, had they got each other's features, or NaN
 * @param reconstruction the share of held-out items' variance that decoding explains, or NaN
 * @param dimensions how many each question needs, where the held-out answers could tell
 */
record Validated(
        double temperature,
        List<Summary.HeldOut> heldOut,
        double swapped,
        double reconstruction,
        Map<String, Integer> dimensions,
        Map<String, Diagnosis.Plane> planes) {
    static final Validated NOT = new Validated(1, List.of(), Double.NaN, Double.NaN, Map.of(), Map.of());

    /** With the temperature that suits the findings. */
    static Validated calibrated(Findings found, List<Fold> folds, TrainingData data) {
        boolean seenChoices = found.seen().stream()
                .anyMatch(outcome -> outcome.answers().choices().size() > 0);
        return of(found, Calibration.temperature(seenChoices ? found.seen() : found.unseen()), folds, data);
    }

    static Validated of(Findings found, double temperature, List<Fold> folds, TrainingData data) {
        // An answer may name held-out items of several folds. Counted twice, it would pass for two people agreeing.
        IntFunction<Answers.Condition> firstTime = fold -> {
            BitSet before = new BitSet();
            folds.subList(0, fold).forEach(earlier -> before.or(earlier.heldOutItems()));
            return (trials, trial) -> !trials.showsAny(trial, before);
        };
        double swapped = folds.stream().allMatch(fold -> fold.heldOutItems().cardinality() > 1)
                ? score(Summary.Kind.ITEMS, found.swapped(), firstTime, fold -> new BitSet(), data, temperature)
                        .model()
                        .overall()
                        .headline()
                        .value()
                : Double.NaN;
        return new Validated(
                temperature,
                Stream.of(
                                score(
                                        Summary.Kind.JUDGMENTS,
                                        found.seen(),
                                        fold -> (trials, trial) -> true,
                                        fold -> new BitSet(),
                                        data,
                                        temperature),
                                score(
                                        Summary.Kind.ITEMS,
                                        found.unseen(),
                                        firstTime,
                                        fold -> folds.get(fold).heldOutItems(),
                                        data,
                                        temperature))
                        .filter(scores -> scores.model().overall().answers() > 0)
                        .toList(),
                swapped,
                found.explained(),
                NeededDimensions.byQuestion(found.axes(), data.vocabulary().questions()),
                NeededDimensions.planes(found.axes(), data.vocabulary().questions()));
    }

    private static Summary.HeldOut score(
            Summary.Kind kind,
            List<Outcome> outcomes,
            IntFunction<Answers.Condition> counts,
            IntFunction<BitSet> unseen,
            TrainingData data,
            double temperature) {
        Judgments judgments = data.answers().judgments();
        Items items = data.items();
        double scored = outcomes.stream()
                .mapToDouble(outcome -> outcome.answers().size())
                .sum();
        Scorer model = new Scorer(judgments, temperature)
                .crossValidating(
                        kind == Summary.Kind.JUDGMENTS
                                ? scored / Math.max(1, data.answers().size())
                                : 0);
        Scorer raw = new Scorer(judgments, Double.NaN);
        FeatureDistances features = new FeatureDistances(items);
        boolean hasFeatures = Inputs.width(items) > 0;
        for (int fold = 0; fold < outcomes.size(); fold++) {
            Answers answers = outcomes.get(fold).answers();
            model.add(outcomes.get(fold), counts.apply(fold), unseen.apply(fold));
            if (hasFeatures) {
                raw.add(new Outcome(answers, features.forecast(answers)), counts.apply(fold), unseen.apply(fold));
            }
        }
        return new Summary.HeldOut(kind, model.evaluation(), hasFeatures ? raw.evaluation() : null);
    }
}
