package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.fit.Sampler;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.Optional;

/** The whole job. For the paper's model, that is to plan, validate, fit on everything, and sum up. */
public final class Training {
    static final String FINAL_STAGE = "final fit";

    private final Settings chosen;
    private final Items items;

    private final Judgments judgments;
    private final Judgments test;

    public Training(Settings chosen, Items items, Judgments judgments, Judgments test) {
        this.chosen = chosen;
        this.items = items;

        this.judgments = judgments.over(items.ids());
        this.test = test.over(items.ids());
    }

    /** The fit that training would make without validation, before its first step. */
    public Fit firstFit(Sampler.Repeats repeats, Tape tape) {
        SearchPlan plan = SearchPlan.of(chosen, DataSize.of(items, judgments));
        Hyperparameters hyperparameters = Hyperparameters.of(plan.first().settings());
        return new Fit(data(plan).prepare(hyperparameters, tape), hyperparameters, repeats);
    }

    public TrainingResult run(Controls controls) {
        DataSize size = DataSize.of(items, judgments);
        if (DefaultPreset.isHierarchical(chosen, size)) {
            return new Sampling(SearchPlan.settle(chosen, size), items, judgments, test, Optional.empty())
                    .run(controls, List.of());
        }
        SearchPlan plan = SearchPlan.of(chosen, size);
        TrainingData data = data(plan);
        Tape.warmUp();
        Resumption resumption = Resumption.of(controls, plan.toString(), data);
        Runner runner = new Runner(controls, resumption.checkpoint());
        Summing summing = new Summing(data, test, resumption.warnings(), Optional.empty());
        List<Fold> folds = Fold.of(data, plan.first().settings(), plan.folds());
        try (Tape tape = new Tape(controls.threads())) {
            for (Contender contender : new Race(plan, data, folds, runner).run()) {
                Fit fit = finalFit(plan, contender.candidate(), contender.stop(), data, runner);
                if (!fit.hasDiverged()) {
                    return summing.up(Fitted.of(fit, tape), Validated.calibrated(contender.found(), folds, data), tape);
                }
            }
            return summing.up(
                    Fitted.of(finalFit(plan, 0, plan.first().lastStop(), data, runner), tape), Validated.NOT, tape);
        }
    }

    private TrainingData data(SearchPlan plan) {
        return TrainingData.of(
                items,
                judgments,
                Vocabulary.of(
                        judgments, Hyperparameters.of(plan.first().settings()).distinctions()));
    }

    private static Fit finalFit(SearchPlan plan, int candidate, int stop, TrainingData data, Runner runner) {
        Settings settings = plan.candidates().get(candidate).forFinalFit(stop);
        FitJob job = new FitJob(
                Checkpoint.FitId.finalFit(candidate, stop),
                Candidate.withOneStop(settings),
                Optional.empty(),
                tape -> Fit.of(data, settings, tape));
        runner.run(FINAL_STAGE, List.of(job), 0);
        return job.fit();
    }
}
