package dev.opbn.bench.crowds;

import dev.opbn.Model;
import dev.opbn.Suggestion;
import dev.opbn.Trainer;
import dev.opbn.bench.crowds.Materials.Vote;
import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Judgments;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;

/**
 * Replays the materials' votes: 500 at random, then 500 at a time by {@code suggest}, each answered by one recorded vote.
 * The items are the pictures, or the table of {@code features=FILE}, or with {@code ids} their names alone.
 */
public final class AskingMaterials {
    private static final int EACH_ROUND = 500;
    private static final int SUGGESTED = 2000;
    private static final int MORE_AT_RANDOM = 3000;

    private AskingMaterials() {}

    /** Its order gives nothing away. */
    private record Asked(String anchor, String first, String second) {
        static Asked of(String anchor, String one, String other) {
            return one.compareTo(other) < 0 ? new Asked(anchor, one, other) : new Asked(anchor, other, one);
        }
    }

    public static void main(String[] arguments) {
        StudyArguments study = new StudyArguments(arguments);
        Materials materials = study.materials();
        StudyArguments.header("seed", "2,000 suggested", "2,000 random", "3,000 random");
        double[] means = new double[3];
        for (long seed : study.seeds()) {
            Trainer trainer = study.defaultTrainer(seed);
            Function<List<Vote>, Model> train = votes -> study.arguments().contains("ids")
                    ? trainer.train(judgments(votes))
                    : trainer.train(materials.items(), judgments(votes));
            Random random = new Random(seed);
            Map<Asked, Vote> oneVoteEach = new LinkedHashMap<>();
            materials
                    .votes(random)
                    .forEach(vote ->
                            oneVoteEach.putIfAbsent(Asked.of(vote.anchor(), vote.closer(), vote.farther()), vote));
            List<Vote> shuffled = new ArrayList<>(oneVoteEach.values());
            Collections.shuffle(shuffled, random);
            double[] accuracies = {
                materials.accuracy(inRounds(shuffled.subList(0, EACH_ROUND), oneVoteEach, train, seed)),
                materials.accuracy(train.apply(shuffled.subList(0, SUGGESTED))),
                materials.accuracy(train.apply(shuffled.subList(0, MORE_AT_RANDOM)))
            };
            StudyArguments.row(seed, accuracies);
            for (int arm = 0; arm < means.length; arm++) {
                means[arm] += accuracies[arm] / study.seeds().size();
            }
        }
        StudyArguments.row("mean", means);
    }

    private static Model inRounds(
            List<Vote> first, Map<Asked, Vote> recorded, Function<List<Vote>, Model> train, long seed) {
        Candidates.Builder builder = Candidates.builder();
        recorded.keySet().forEach(asked -> builder.add(asked.anchor, asked.first, asked.second));
        Candidates candidates = builder.build();
        List<Vote> votes = new ArrayList<>(first);
        while (votes.size() < SUGGESTED) {
            for (Suggestion next :
                    train.apply(votes).embedding().suggest(EACH_ROUND, judgments(votes), candidates, seed)) {
                votes.add(recorded.get(Asked.of(next.anchor(), next.left(), next.right())));
            }
        }
        return train.apply(votes);
    }

    private static Judgments judgments(List<Vote> votes) {
        Judgments.Builder builder = Judgments.builder();
        votes.forEach(vote -> builder.add(vote.anchor(), vote.closer(), vote.farther()));
        return builder.build();
    }
}
