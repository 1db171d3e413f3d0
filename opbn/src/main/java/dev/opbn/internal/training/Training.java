package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.STOP_AT;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Summary;
import dev.opbn.evaluation.Summary.HeldOut;
import dev.opbn.internal.prediction.AnswerCounts;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.Inputs;
import dev.opbn.internal.prediction.Places;
import dev.opbn.internal.prediction.Scaler;
import dev.opbn.internal.prediction.Trained;
import dev.opbn.internal.prediction.Vocabulary;
import dev.opbn.internal.storage.Ledger;
import dev.opbn.settings.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The whole job: plan, validate, fit on everything, and sum up. */
public final class Training {
    private static final String FINAL_STAGE = "final fit";

    private final Items items;
    private final Judgments test;
    private final Plan plan;
    private final Inputs inputs;
    private final TrainingSet data;
    private final int[] fingerprints;

    /** The model, which after a failure is the last good one. */
    public record Outcome(Trained model, @Nullable String failure) {}

    public Training(Settings chosen, Items items, Judgments judgments, Judgments test) {
        Judgments answers = judgments.over(items.ids());
        this.items = items;
        this.test = test.over(items.ids());
        plan = Plan.of(chosen, items, answers);
        inputs = new Inputs(
                Scaler.fit(items, plan.fallback()), items.imageShape().orElse(null), items.featureNames());
        data = TrainingSet.of(items, inputs.scaler(), answers, Vocabulary.of(answers, plan.fallback()));
        fingerprints = IntStream.range(0, items.size())
                .map(item -> Inputs.fingerprint(items, item))
                .toArray();
    }

    public Outcome run(Controls controls) {
        Ledger ledger = openLedger(controls);
        Runner runner = new Runner(controls, ledger);
        try (Tape tape = new Tape(controls.threads())) {
            try {
                Validation.Result validated = new Validation(plan, data, runner).run(items, tape);
                Fit fit = new Fit(data, validated.settings(), tape, Sampler.Repeats.MERGED);
                runner.expect(validated.settings().get(STOP_AT));
                runner.run(FINAL_STAGE, fit, steps -> {});
                return new Outcome(
                        sumUp(fit, new Curve(ledger, FINAL_STAGE, fit.settings().get(STOP_AT)), validated), null);
            } catch (Runner.Diverged diverged) {
                Fit fit = diverged.fit;
                Curve curve = new Curve(ledger, diverged.stage, fit.settings().get(STOP_AT));
                return new Outcome(
                        sumUp(fit, curve, Validation.Result.unvalidated(fit.settings())),
                        "The objective stopped being finite at step " + diverged.step + " of the " + diverged.stage
                                + ". The likely cause is too high a learning-rate, or huge features with scaling off.");
            }
        }
    }

    private Trained sumUp(Fit fit, Curve curve, Validation.Result validated) {
        Geometry geometry = fit.geometry();
        Places places = fit.places();
        List<HeldOut> heldOut = new ArrayList<>(validated.heldOut());
        if (test.size() > 0) {
            float[] margins = geometry.margins(places, geometry.read(test));
            heldOut.add(0, Validation.heldOut(Summary.Kind.TEST, items, test, margins, validated.temperature()));
        }
        Summary summary = new Summary(
                items.size(),
                data.judgments().votes(),
                Tape.kernels(),
                curve.points(),
                heldOut,
                validated.reconstruction(),
                Warnings.about(geometry, places, heldOut));
        return new Trained(
                fit.settings(),
                inputs,
                fit.weights().values(),
                items.ids(),
                fingerprints,
                places,
                data.vocabulary(),
                AnswerCounts.of(geometry.read(data.judgments()), data.vocabulary()),
                validated.temperature(),
                summary);
    }

    private Ledger openLedger(Controls controls) {
        Path file = controls.checkpoint();
        long identity = file == null ? 0 : identity();
        return file != null && controls.resume() && Files.exists(file)
                ? Ledger.load(file, identity)
                : new Ledger(identity);
    }

    /** A hash of all that the result depends on. */
    private long identity() {
        Judgments judgments = data.judgments();
        long hash =
                Objects.hash(plan.toString(), data.vocabulary().toString(), items.ids(), Arrays.hashCode(fingerprints));
        for (int row = 0; row < judgments.size(); row++) {
            hash = hash * 1_000_003 + judgments.anchor(row);
            hash = hash * 1_000_003 + judgments.closer(row);
            hash = hash * 1_000_003 + judgments.farther(row);
            hash = hash * 1_000_003 + judgments.question(row);
            hash = hash * 1_000_003 + judgments.count(row);
            hash = hash * 1_000_003 + judgments.annotator(row);
        }
        return hash;
    }
}
