package dev.opbn.bench.crowds;

import dev.opbn.Model;
import dev.opbn.Trainer;
import dev.opbn.bench.crowds.Materials.Vote;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.List;
import java.util.Random;

/** Deals 10,000 real votes out to 50 simulated annotators, of whom 15 answer at random and 5 backwards. */
public final class BadAnnotators {
    private static final int VOTES = 10_000;
    private static final int ANNOTATORS = 50;
    private static final int BACKWARDS = 5;
    private static final int BAD = 20;

    private BadAnnotators() {}

    public static void main(String[] arguments) {
        StudyArguments study = new StudyArguments(arguments);
        Materials materials = study.materials();
        StudyArguments.header("seed", "all good %", "40% bad %", "with reliability %", "AUC");
        for (long seed : study.seeds()) {
            Random random = new Random(seed);
            List<Vote> votes = materials.votes(random).subList(0, VOTES);
            Trainer trainer = study.trainer(
                    Settings.none()
                            .with(Setting.ITEM_WEIGHT, 0.003)
                            .with(
                                    Setting.JUDGMENT_WEIGHT,
                                    (double) VOTES / materials.items().size()),
                    seed);
            Trainer trusting = trainer.with(Setting.RELIABILITY, false);
            Judgments spoiled = deal(votes, true, random);
            Model wary = trainer.train(materials.items(), spoiled);
            StudyArguments.row(
                    seed,
                    materials.accuracy(trusting.train(materials.items(), deal(votes, false, random))),
                    materials.accuracy(trusting.train(materials.items(), spoiled)),
                    materials.accuracy(wary),
                    auc(wary.annotators()));
        }
    }

    private static Judgments deal(List<Vote> votes, boolean spoil, Random random) {
        Judgments.Builder builder = Judgments.builder();
        for (int i = 0; i < votes.size(); i++) {
            int annotator = i % ANNOTATORS;
            boolean flip = spoil && (annotator < BACKWARDS || (annotator < BAD && random.nextBoolean()));
            Vote vote = flip ? votes.get(i).reversed() : votes.get(i);
            builder.add(
                    Judgments.DEFAULT_QUESTION,
                    vote.anchor(),
                    vote.closer(),
                    vote.farther(),
                    (annotator < BAD ? "bad-" : "good-") + annotator);
        }
        return builder.build();
    }

    /** The chance that a good annotator is found more reliable than a bad one. */
    private static double auc(List<Annotator> crowd) {
        return crowd.stream()
                .filter(good -> good.name().startsWith("good"))
                .flatMapToDouble(good -> crowd.stream()
                        .filter(bad -> bad.name().startsWith("bad"))
                        .mapToDouble(bad -> (Math.signum(good.reliability() - bad.reliability()) + 1) / 2))
                .average()
                .orElseThrow();
    }
}
