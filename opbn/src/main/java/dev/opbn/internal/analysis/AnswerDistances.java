package dev.opbn.internal.analysis;

import dev.opbn.Embedding;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.predict.scoring.Scorer;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Vocabulary;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The dissimilarities that answers give: the mean of each pair's ratings, or with choices the model's distances. */
public final class AnswerDistances {
    private AnswerDistances() {}

    public static Space of(Judgments judgments, String question, long seed) {
        Judgments own = Selections.ofQuestion(judgments, question);
        Answers answers = Answers.toPredict(own, Vocabulary.plain(own));
        if (answers.choices().size() == 0) {
            return means(answers);
        }
        Embedding items = Selections.train(own, seed).embedding();
        Configuration places = Configuration.of(items, question);
        return new Space(items.ids(), places::distance);
    }

    static Space means(Answers answers) {
        RatingTrials ratings = answers.ratings();
        Judgments judgments = answers.judgments();
        Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
        numbers.defaultReturnValue(-1);
        int[] pairs = IntStream.range(0, ratings.size())
                .map(trial -> numbers.computeIfAbsent(ratings.pairs().key(trial), (long absent) -> numbers.size()))
                .toArray();
        int[] items = answers.itemsShown().stream().toArray();
        PeopleSets people = PeopleSets.of(judgments);
        Function<IntPredicate, Space.Matrix> meanOf = rows -> {
            double[] sums = new double[numbers.size()];
            double[] counts = new double[sums.length];
            for (int trial = 0; trial < pairs.length; trial++) {
                int row = ratings.rows()[trial];
                double count = rows.test(row) ? judgments.count(row) : 0;
                sums[pairs[trial]] -= count * ratings.values()[trial];
                counts[pairs[trial]] += count;
            }
            // Rounded, so that equal means tie whatever the order of their sums.
            float[] means = new float[sums.length];
            IntStream.range(0, means.length).forEach(pair -> means[pair] = (float) (sums[pair] / counts[pair]));
            return (a, b) -> {
                int pair = numbers.get(ItemPairs.key(items[a], items[b]));
                return pair < 0 ? Double.NaN : means[pair];
            };
        };
        return new Space(
                Ids.of(Arrays.stream(items).mapToObj(judgments.ids()::get).toList()),
                meanOf.apply(row -> true),
                IntStream.range(0, people.count())
                        .mapToObj(set -> meanOf.apply(row -> people.of(row) != set))
                        .toList(),
                () -> Scorer.noiseCeiling(judgments));
    }
}
