package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Chain;
import dev.opbn.internal.fit.Descent;
import dev.opbn.internal.fit.Effort;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.fit.Inferred;
import dev.opbn.internal.fit.Joint;
import dev.opbn.internal.fit.Mixing;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The whole job for the hierarchical model: sample until the chains agree, score on held-out answers, and sum up. */
final class Sampling {
    private static final int CHAINS = 2;
    private static final int WARM_UP = 64;
    private static final int FIRST_TRAJECTORIES = 128;
    private static final int MOST_ROUNDS = 4;

    /** R-hat^2 is about 1 + 4 / the effective number of draws. So these ask for 100, and warn below 20. */
    private static final double GOOD_R_HAT = 1.02, POOR_R_HAT = 1.1, HOPELESS_R_HAT = 1.25;

    private final DataSize size;
    private final Settings usual;
    private final TrainingData data;
    private final Judgments test;
    private final Optional<Trained> older;

    /** The result is aligned with the older model, if there is one. */
    Sampling(Settings chosen, Items items, Judgments judgments, Judgments test, Optional<Trained> older) {
        size = DataSize.of(items, judgments);
        usual = HierarchyPreset.of(chosen, size);
        data = TrainingData.of(
                items,
                judgments,
                Vocabulary.of(judgments, Hyperparameters.of(usual).distinctions()));
        this.test = test;
        this.older = older;
    }

    TrainingResult run(Controls controls, List<String> earlierWarnings) {
        Tape.warmUp();
        Resumption resumption = Resumption.of(controls, usual.toString(), data);
        Runner runner = new Runner(controls, resumption.checkpoint());
        List<String> warnings = new ArrayList<>(earlierWarnings);
        warnings.addAll(resumption.warnings());
        try (Tape tape = new Tape(controls.threads())) {
            Joint joint = new Joint(data.prepare(Hyperparameters.of(usual), tape), usual);
            Settings settings =
                    joint.canBeSampled() || joint.isSparse() ? usual : HierarchyPreset.onMiniBatches(usual, size);
            Descent descent = Hyperparameters.of(settings).descent();
            Holdout holdout = new Holdout(data, joint, descent, size);
            Halves halves = new Halves(data, joint, descent);
            List<Chain> chains = joint.canBeSampled()
                    ? sample(joint, descent, runner, holdout, tape)
                    : List.of(climb(joint, descent, runner, holdout, halves));
            boolean diverged = chains.stream().anyMatch(Chain::hasDiverged);
            double rHat = joint.canBeSampled() && !diverged ? Mixing.rHat(chains, tape) : Double.NaN;
            if (rHat > POOR_R_HAT) {
                warnings.add(String.format(
                        Locale.ROOT,
                        "The sampler could not settle in the time that it allows itself: its two runs still disagree on "
                                + "the distances (R-hat %.2f, where %.1f would do). Predictions can be used, but the sds "
                                + "and intervals may be off. Train again with another seed, and see whether your "
                                + "conclusions hold.",
                        rHat,
                        POOR_R_HAT));
            }
            Inferred inferred = Inferred.from(diverged ? chains.subList(0, 1) : chains, tape);
            Validated validated = diverged ? Validated.NOT : holdout.score(inferred, runner, tape);
            inferred = halves.replicated(inferred.steeper(holdout.steepness()), tape);
            if (joint.isSparse()) {
                warnings.addAll(SparsePreset.warnings(settings, inferred.items().dimensions()));
            }
            if (older.isPresent()) {
                inferred = new Movement(older.get(), data).align(inferred, tape);
            }
            Fitted fitted = Fitted.of(
                    inferred,
                    HierarchyPreset.learned(settings, inferred.ensemble().centre(), size.features() > 0),
                    chains.get(0),
                    rHat,
                    tape);
            return new Summing(data, test, warnings, older).up(fitted, validated, tape);
        }
    }

    private static List<Chain> sample(Joint joint, Descent descent, Runner runner, Holdout holdout, Tape tape) {
        int draws = joint.affordableDraws() / (2 * CHAINS) * 2;
        Chain.Length length = new Chain.Length(descent, WARM_UP, draws, Math.max(1, FIRST_TRAJECTORIES / draws));
        List<ChainJob> jobs = IntStream.range(0, CHAINS)
                .mapToObj(number -> new ChainJob(new Checkpoint.FitId(number, -1), length, any -> joint))
                .toList();

        for (int round = 0; ; round++) {
            runner.run("sampling", jobs, holdout.stepsAtMost());
            List<Chain> chains = jobs.stream().map(ChainJob::chain).toList();
            if (chains.stream().anyMatch(Chain::hasDiverged)) {
                return chains;
            }
            if (jobs.stream().noneMatch(ChainJob::isAhead)) {
                double rHat = Mixing.rHat(chains, tape);
                // Another round costs nearly as much as all before it.
                double effort =
                        2 * chains.stream().mapToDouble(Chain::effort).max().orElseThrow();
                if (round == MOST_ROUNDS || effort > worthSpending(rHat)) {
                    return chains;
                }
            }
            jobs.forEach(ChainJob::goOn);
        }
    }

    /** Chains that are very far apart have found different layouts, and more time will not bring them together. */
    private static double worthSpending(double rHat) {
        return rHat < GOOD_R_HAT ? 0 : rHat > POOR_R_HAT && rHat < HOPELESS_R_HAT ? Effort.TO_MIX : Effort.TO_MIX_WELL;
    }

    private static Chain climb(Joint joint, Descent descent, Runner runner, Holdout holdout, Halves halves) {
        ChainJob job = new ChainJob(new Checkpoint.FitId(0, -1), Chain.Length.unsampled(descent), any -> joint);
        runner.run(
                Training.FINAL_STAGE,
                Stream.of(List.of(job), holdout.jobs(), halves.jobs())
                        .flatMap(List::stream)
                        .toList(),
                0);
        return job.chain();
    }
}
