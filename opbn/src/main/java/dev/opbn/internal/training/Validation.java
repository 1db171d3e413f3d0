package dev.opbn.internal.training;

import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.SEED;
import static dev.opbn.settings.Setting.STOP_AT;
import static dev.opbn.settings.Setting.VALIDATION;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Summary.HeldOut;
import dev.opbn.evaluation.Summary.Kind;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.Places;
import dev.opbn.settings.Settings;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Fits each of a plan's candidates without some of the data, and picks the candidate and the stop that predict it best. */
final class Validation {
    /** An earlier stop must beat a later one by this share of the loss: the later has had a lower rate to settle at. */
    private static final double CLEARLY_BETTER = 0.005;

    private final Plan plan;
    private final TrainingSet all;
    private final Runner runner;
    private final List<Fold> folds;
    private final Judgments seen;
    private final Judgments unseen;

    /** The settings for the final fit, and how they did. */
    record Result(Settings settings, double temperature, List<HeldOut> heldOut, double reconstruction) {
        static Result unvalidated(Settings settings) {
            return new Result(settings, 1, List.of(), Double.NaN);
        }
    }

    /** A candidate, stopped after so many steps. */
    private record Trial(int candidate, int stop) {}

    Validation(Plan plan, TrainingSet all, Runner runner) {
        this.plan = plan;
        this.all = all;
        this.runner = runner;
        Settings common = plan.fallback();
        folds = IntStream.range(0, plan.folds())
                .mapToObj(number -> Fold.of(all, common.get(VALIDATION), number, common.get(SEED)))
                .filter(fold -> fold.training().judgments().size() > 0
                        || all.judgments().size() == 0)
                .toList();
        seen = folds.stream().map(Fold::seen).reduce(Judgments::plus).orElse(Judgments.none());
        unseen = folds.stream().map(Fold::unseen).reduce(Judgments::plus).orElse(Judgments.none());
    }

    Result run(Items items, Tape tape) {
        if (folds.isEmpty()) {
            return Result.unvalidated(
                    plan.forFinalFit(plan.fallback(), plan.stops().get(0)));
        }
        long stepsEach = plan.fallback().get(STOP_AT);
        runner.expect(stepsEach * folds.size() * plan.candidates().size() + plan.finalSteps());
        for (int candidate = 0; candidate < plan.candidates().size(); candidate++) {
            for (int fold = 0; fold < folds.size(); fold++) {
                fit(candidate, fold, tape);
            }
        }
        Trial best = plan.stops().stream()
                .flatMap(stop ->
                        IntStream.range(0, plan.candidates().size()).mapToObj(candidate -> new Trial(candidate, stop)))
                .map(trial -> Map.entry(trial, handicappedLoss(trial)))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
        return result(best, items);
    }

    private void fit(int candidate, int number, Tape tape) {
        Fold fold = folds.get(number);
        Settings settings = plan.candidates().get(candidate);
        if (all.judgments().size() > 0) {
            // Each answer weighs what it will in the final fit.
            double share = fold.training().answersPerItem() / all.answersPerItem();
            settings = settings.with(JUDGMENT_WEIGHT, share * settings.get(JUDGMENT_WEIGHT));
        }
        Fit fit = new Fit(fold.training(), settings, tape, Sampler.Repeats.MERGED);
        String stage = "validation " + (candidate * folds.size() + number + 1) + " of "
                + plan.candidates().size() * folds.size();
        runner.run(stage, fit, steps -> {
            if (plan.stops().contains(steps)) {
                measure(fit, new Trial(candidate, steps), number, tape);
            }
        });
    }

    private void measure(Fit fit, Trial trial, int number, Tape tape) {
        Fold fold = folds.get(number);
        Geometry geometry = fit.geometry();
        Places places = fit.places();
        runner.ledger().put(key(trial, number, "seen"), geometry.margins(places, geometry.read(fold.seen())));
        runner.ledger().put(key(trial, number, "unseen"), geometry.margins(places, geometry.read(fold.unseen())));
        runner.ledger().put(key(trial, number, "explained"), new float[] {
            Reconstruction.explained(geometry.network(), places, fold, tape)
        });
    }

    private double handicappedLoss(Trial trial) {
        double loss = Temperature.leastLoss(seen, pooled(trial, "seen"))
                + Temperature.leastLoss(unseen, pooled(trial, "unseen"));
        return trial.stop() == plan.fallback().get(STOP_AT) ? loss : loss * (1 + CLEARLY_BETTER);
    }

    private Result result(Trial trial, Items items) {
        float[] seenMargins = pooled(trial, "seen");
        float[] unseenMargins = pooled(trial, "unseen");
        double temperature =
                seen.size() > 0 ? Temperature.fit(seen, seenMargins) : Temperature.fit(unseen, unseenMargins);
        List<HeldOut> heldOut = Stream.of(
                        heldOut(Kind.JUDGMENTS, items, seen, seenMargins, temperature),
                        onceEach(items, unseenMargins, temperature))
                .filter(scores -> scores.model().overall().answers() > 0)
                .toList();
        float[] explained = pooled(trial, "explained");
        double reconstruction = IntStream.range(0, explained.length)
                .mapToDouble(i -> explained[i])
                .average()
                .orElseThrow();
        return new Result(
                plan.forFinalFit(plan.candidates().get(trial.candidate()), trial.stop()),
                temperature,
                heldOut,
                reconstruction);
    }

    /** An answer may name held-out items of several folds. Counted twice, it would pass for two people agreeing. */
    private HeldOut onceEach(Items items, float[] margins, double temperature) {
        BitSet heldOutBefore = new BitSet();
        BitSet first = new BitSet();
        FloatArrayList firstMargins = new FloatArrayList();
        int pooledRow = 0;
        for (Fold fold : folds) {
            for (int row = 0; row < fold.unseen().size(); row++, pooledRow++) {
                if (!Fold.namesAny(heldOutBefore, fold.unseen(), row)) {
                    first.set(pooledRow);
                    firstMargins.add(margins[pooledRow]);
                }
            }
            IntStream.of(fold.heldOutItems()).forEach(heldOutBefore::set);
        }
        return heldOut(Kind.ITEMS, items, unseen.select(first::get), firstMargins.toFloatArray(), temperature);
    }

    static HeldOut heldOut(Kind kind, Items items, Judgments judgments, float[] margins, double temperature) {
        return new HeldOut(
                kind,
                Evaluation.of(judgments, margins, temperature),
                items.width() == 0 ? null : Evaluation.ofFeatures(items, judgments));
    }

    /** One trial's findings on every fold, end to end. */
    private float[] pooled(Trial trial, String finding) {
        FloatArrayList pooled = new FloatArrayList();
        for (int fold = 0; fold < folds.size(); fold++) {
            pooled.addElements(pooled.size(), runner.ledger().get(key(trial, fold, finding)));
        }
        return pooled.toFloatArray();
    }

    private static String key(Trial trial, int fold, String finding) {
        return "candidate " + trial.candidate() + "/fold " + fold + "/step " + trial.stop() + "/" + finding;
    }
}
