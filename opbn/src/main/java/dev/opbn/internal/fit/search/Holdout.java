package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.fit.Chain;
import dev.opbn.internal.fit.Descent;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.fit.Inferred;
import dev.opbn.internal.fit.Joint;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.predict.scoring.LeaveOneOut;
import dev.opbn.internal.trials.Answers;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Held-out scores for the hierarchical model. Choices among trained items are scored from its own draws. Ratings, and
 * items that it never saw, need short chains on folds.
 */
final class Holdout {
    private static final int WARM_UP = 24, DRAWS = 32;
    private static final int MOST_FOLDS = 4;

    /** For a gradient in each fold, as {@link Effort} counts. */
    private static final double EFFORT_FOR_FOLDS = 1e6;

    /** The factors that a point estimate's D may be off by are the powers of this, from 1/8 to 8. */
    private static final double NOTCH = StrictMath.pow(2, 1 / 8.0);

    private final TrainingData data;
    private final Joint whole;
    private final Chain.Length length;
    private final long seed;
    private final int foldCount;
    private final List<Fold> folds = new ArrayList<>();
    private final List<ChainJob> jobs = new ArrayList<>();
    private double steepness = 1;

    Holdout(TrainingData data, Joint whole, Descent descent, DataSize size) {
        this.data = data;
        this.whole = whole;
        double share = whole.settings().get(Setting.VALIDATION);
        seed = Fold.seed(whole.settings());
        length = whole.canBeSampled()
                ? new Chain.Length(descent, WARM_UP, Math.min(DRAWS, whole.affordableDraws() / 2 * 2), 1)
                : new Chain.Length(descent, 0, 0, 0);
        foldCount = share == 0 || !size.canHoldOut()
                ? 0
                : !whole.canBeSampled()
                        ? 1
                        : (int) Math.min(1 / share, MOST_FOLDS * whole.effort() <= EFFORT_FOR_FOLDS ? MOST_FOLDS : 2);
    }

    int stepsAtMost() {
        return foldCount * length.steps(0);
    }

    List<ChainJob> jobs() {
        if (folds.isEmpty()) {
            Settings settings = whole.settings();
            folds.addAll(Fold.of(data, settings, foldCount));
            for (Fold fold : folds) {
                jobs.add(new ChainJob(
                        new Checkpoint.FitId(0, jobs.size()),
                        length,
                        tape -> new Joint(fold.training().prepare(Hyperparameters.of(settings), tape), settings)));
            }
        }
        return jobs;
    }

    /** Resets the tape. */
    Validated score(Inferred inferred, Runner runner, Tape tape) {
        if (foldCount == 0) {
            return Validated.NOT;
        }
        Optional<LeaveOneOut> left =
                LeaveOneOut.of(inferred.geometry(), inferred.items(), data.answers(), whole.answerWeight(), seed);
        List<Finding> findings = new ArrayList<>();
        if (left.isEmpty() || whole.data().basis().isPresent()) {
            runner.run("validation", jobs(), 0);
            for (int fold = 0; fold < jobs.size() && !jobs.get(fold).chain().hasDiverged(); fold++) {
                findings.add(measure(folds.get(fold), jobs.get(fold).chain(), tape));
            }
        }
        Findings found = Findings.of(folds, findings);
        return Validated.of(
                left.map(one -> new Findings(
                                List.of(one.outcome()),
                                found.unseen(),
                                found.swapped(),
                                found.explained(),
                                List.of(one.axes(tape))))
                        .orElse(found),
                1,
                folds,
                data);
    }

    /** What D is to be multiplied by. Draws need no such thing, but the ELBO's means are too sure of themselves. */
    double steepness() {
        return steepness;
    }

    private Finding measure(Fold fold, Chain chain, Tape tape) {
        Inferred inferred = Inferred.from(List.of(chain), tape);
        if (!whole.canBeSampled()) {
            steepness = IntStream.rangeClosed(-24, 24)
                    .mapToObj(notches -> StrictMath.pow(NOTCH, notches))
                    .map(times -> Map.entry(times, logLikelihood(inferred.steeper(times), fold.seen())))
                    .max(Map.Entry.comparingByValue())
                    .filter(best -> fold.seen().size() > 0)
                    .map(Map.Entry::getKey)
                    .orElse(1.0);
        }
        return fold.measure(Fitted.of(inferred.steeper(steepness), whole.settings(), chain, Double.NaN, tape), tape);
    }

    private static double logLikelihood(Inferred inferred, Answers answers) {
        double[] total = new double[1];
        inferred.geometry()
                .forecaster(inferred.items())
                .inEachDraw(
                        answers.choices(),
                        answers.ratings(),
                        (likelihood, draw) -> total[0] += likelihood.total().scalar());
        return total[0];
    }
}
