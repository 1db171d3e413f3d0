package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.analysis.Screening;
import dev.opbn.internal.features.Fingerprints;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.features.Novelty;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.predict.Diagnosis;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.predict.scoring.Scorer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Turns a finished fit into a model, with its summary.
 *
 * @param test answers to score, which choose nothing
 * @param warnings what there is to say besides what the model itself shows
 * @param older a model whose places to compare with
 */
record Summing(TrainingData data, Judgments test, List<String> warnings, Optional<Trained> older) {
    /** Resets the tape. */
    TrainingResult up(Fitted fit, Validated validated, Tape tape) {
        Items items = data.items();
        BitSet judged = data.answers().itemsShown();
        List<Summary.HeldOut> heldOut = new ArrayList<>(validated.heldOut());
        if (test.size() > 0) {
            BitSet unseen = (BitSet) judged.clone();
            unseen.flip(0, items.size());
            heldOut.add(
                    0,
                    new Summary.HeldOut(
                            Summary.Kind.TEST,
                            Scorer.score(test, fit.geometry(), fit.posteriors(), validated.temperature(), unseen),
                            Inputs.width(items) == 0 ? null : Evaluation.ofFeatures(items, test)));
        }
        Summary summary = new Summary(
                items.size(),
                data.answers().judgments().votes(),
                Tape.kernels(),
                fit.curve(),
                heldOut,
                validated.reconstruction(),
                Stream.concat(warnings.stream(), Warnings.about(fit, heldOut, validated.swapped()).stream())
                        .toList());
        Diagnosis diagnosis = new Diagnosis(
                validated.dimensions(),
                validated.planes(),
                data.vocabulary().annotators().isEmpty()
                        ? Map.of()
                        : Screening.verdicts(data.answers().judgments()),
                fit.rHat(),
                older.map(before -> new Movement(before, data).share(fit.posteriors(), tape))
                        .orElse(Double.NaN));
        Trained model = new Trained(
                fit.settings(),
                fit.data().scaled().inputs(),
                fit.data().basis(),
                Novelty.fit(fit.data().scaled(), tape),
                fit.weights(),
                fit.ensemble(),
                items.ids(),
                Fingerprints.of(items),
                judged,
                fit.posteriors(),
                data.vocabulary(),
                validated.temperature(),
                summary,
                diagnosis);
        return new TrainingResult(
                model, fit.divergedAt().stream().mapToObj(Summing::failure).findFirst());
    }

    private static String failure(int step) {
        return "The objective stopped being finite at step " + step + " of the " + Training.FINAL_STAGE
                + ". The likely cause is too high a learning-rate, or huge features with scaling off.";
    }
}
