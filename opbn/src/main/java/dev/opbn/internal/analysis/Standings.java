package dev.opbn.internal.analysis;

import dev.opbn.analysis.SpaceScores;
import dev.opbn.analysis.SpaceScores.Difference;
import dev.opbn.analysis.SpaceScores.Measure;
import dev.opbn.analysis.SpaceScores.Scored;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Estimate;
import dev.opbn.internal.predict.scoring.Scorer;
import dev.opbn.internal.stats.Holm;
import dev.opbn.internal.stats.Jackknife;
import dev.opbn.internal.stats.Student;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scores several spaces on the same answers, and tests each two. */
public final class Standings {
    private Standings() {}

    public static SpaceScores of(Judgments judgments, String question, Map<String, Space> spaces, long seed) {
        Judgments own = Selections.ofQuestion(judgments, question);
        Answers answers = Answers.toPredict(own, Vocabulary.plain(own));
        return answers.choices().size() > 0
                ? onChoices(answers, question, spaces)
                : onRatings(answers, question, spaces, seed);
    }

    private static SpaceScores onRatings(Answers answers, String question, Map<String, Space> spaces, long seed) {
        Space means = AnswerDistances.means(answers);
        Rsa rsa = new Rsa(
                Stream.concat(Stream.of(means), spaces.values().stream()).toList(), seed);
        List<Jackknife> correlations = IntStream.rangeClosed(1, spaces.size())
                .mapToObj(space -> rsa.correlation(0, space))
                .toList();
        return new SpaceScores(
                question,
                Measure.CORRELATION,
                rsa.items(),
                !means.withoutPeople().isEmpty(),
                means.ceiling().getAsDouble(),
                scored(spaces, space -> Rsa.interval(correlations.get(space))),
                differences(
                        spaces,
                        (a, b) -> correlations.get(a).minus(correlations.get(b)).error()),
                rsa.notes);
    }

    private static SpaceScores onChoices(Answers all, String question, Map<String, Space> spaces) {
        Ids ids = all.judgments().ids();
        List<Space> sides = Stream.concat(Stream.of(new Space(ids, (a, b) -> 0)), spaces.values().stream())
                .toList();
        int[][] rows = sides.stream().map(space -> space.rowsOf(ids)).toArray(int[][]::new);
        List<String> notes = new ArrayList<>();
        int[] shared = Rsa.shared(sides, rows, notes);
        BitSet missing = new BitSet();
        missing.set(0, ids.size());
        Arrays.stream(shared).forEach(missing::clear);
        Judgments kept = all.judgments()
                .select(row -> IntStream.range(0, all.judgments().itemCount(row))
                        .noneMatch(position -> missing.get(all.judgments().item(row, position))));
        Answers answers = Answers.toPredict(kept, Vocabulary.plain(kept));
        if (answers.choices().size() == 0) {
            throw new InputException("No answer is about items that every space has. Give the spaces the same ids.");
        }
        ChoiceCredits choices = new ChoiceCredits(answers);
        List<float[]> credits = IntStream.rangeClosed(1, spaces.size())
                .mapToObj(side -> choices.of((a, b) -> sides.get(side).matrix().between(rows[side][a], rows[side][b])))
                .toList();
        return new SpaceScores(
                question,
                Measure.ACCURACY,
                answers.itemsShown().cardinality(),
                choices.isOverPeople(),
                Scorer.noiseCeiling(kept),
                scored(
                        spaces,
                        space -> share(
                                choices.mean(trial -> credits.get(space)[trial]).interval())),
                differences(spaces, (a, b) -> choices.mean(trial -> credits.get(a)[trial] - credits.get(b)[trial])),
                notes);
    }

    private static Estimate share(Estimate mean) {
        return new Estimate(mean.value(), Math.max(0, mean.low()), Math.min(1, mean.high()));
    }

    private static List<Scored> scored(Map<String, Space> spaces, IntFunction<Estimate> score) {
        List<String> names = List.copyOf(spaces.keySet());
        return IntStream.range(0, names.size())
                .mapToObj(space -> new Scored(names.get(space), score.apply(space)))
                .toList();
    }

    private static List<Difference> differences(Map<String, Space> spaces, BiFunction<Integer, Integer, Student> lead) {
        List<String> names = List.copyOf(spaces.keySet());
        List<int[]> pairs = IntStream.range(0, names.size())
                .boxed()
                .flatMap(a -> IntStream.range(a + 1, names.size()).mapToObj(b -> new int[] {a, b}))
                .toList();
        List<Student> leads =
                pairs.stream().map(pair -> lead.apply(pair[0], pair[1])).toList();
        double[] adjusted = Holm.adjusted(leads.stream().mapToDouble(Student::p).toArray());
        return IntStream.range(0, pairs.size())
                .mapToObj(i -> new Difference(
                        names.get(pairs.get(i)[0]),
                        names.get(pairs.get(i)[1]),
                        leads.get(i).interval(),
                        leads.get(i).p(),
                        adjusted[i]))
                .toList();
    }
}
