package dev.opbn;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.evaluation.Score;
import dev.opbn.internal.features.Bulk;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An {@link Audit}'s warnings about the judgments, whose ids must be those of the items. */
final class JudgmentChecks {
    private static final int FEWEST_ANSWERS = 30;
    private static final int ANSWERS_FOR_A_BARE_ID = 5;
    private static final int ANSWERS_TO_COMPARE = 5000;
    private static final double FAR_BELOW_CHANCE = 0.05;

    private final Items items;
    private final Judgments judgments;
    private final long[] answers;

    /** By question, in triplets' worth: a ranking or a sort says more than one. */
    private final long[] evidence;

    private final BitSet judged = new BitSet();

    JudgmentChecks(Items items, Judgments judgments) {
        this.items = items;
        this.judgments = judgments;
        answers = new long[judgments.questions().size()];
        evidence = new long[answers.length];
        for (int row = 0; row < judgments.size(); row++) {
            boolean secondOfTrial = judgments.trial(row) >= 0 && judgments.trial(row) != row;
            answers[judgments.question(row)] += secondOfTrial ? 0 : judgments.count(row);
            evidence[judgments.question(row)] +=
                    (long) judgments.count(row) * Math.max(1, judgments.itemCount(row) - 2);
            for (int position = 0; position < judgments.itemCount(row); position++) {
                judged.set(judgments.item(row, position));
            }
        }
    }

    Map<String, Long> answersByQuestion() {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (int question = 0; question < answers.length; question++) {
            counts.put(judgments.questions().get(question), answers[question]);
        }
        return counts;
    }

    Stream<String> warnings() {
        if (judgments.size() == 0) {
            return Stream.empty();
        }
        return Stream.of(reversed(), twoNamings(), outlyingRatings(), thin(), unjudged(), unconnected())
                .flatMap(Function.identity());
    }

    private Stream<String> reversed() {
        if (items.width() == 0 && items.networkFeatures().isEmpty()) {
            return Stream.empty();
        }
        Judgments sample = judgments.select(
                row -> judgments.splitKey(row, 0) * evidence[judgments.question(row)] < ANSWERS_TO_COMPARE);
        return Evaluation.ofFeatures(items, sample).questions().stream()
                .filter(score -> score.answers() >= FEWEST_ANSWERS)
                .flatMap(score -> Stream.concat(reversedChoices(score).stream(), reversedRatings(score).stream()));
    }

    private static Optional<String> reversedChoices(Score score) {
        return Optional.of(score.accuracy())
                .filter(accuracy ->
                        accuracy.high() < score.chance() && accuracy.value() < score.chance() - FAR_BELOW_CHANCE)
                .map(accuracy -> "The answers to " + quote(score.question()) + " may be reversed: only "
                        + Math.round(100 * accuracy.value())
                        + "% agree with the distances between the raw features, where chance is "
                        + Math.round(100 * score.chance())
                        + "%. Check the first row's sentence; " + option("columns") + " names another order.");
    }

    private static Optional<String> reversedRatings(Score score) {
        return Optional.of(score.correlation())
                .filter(correlation -> correlation.high() < 0 && correlation.value() < -2 * FAR_BELOW_CHANCE)
                .map(correlation ->
                        "The ratings for " + quote(score.question()) + " may be reversed: the nearer two items' "
                                + "raw features are, the less alike they are rated. Check the first row's sentence; "
                                + option("ratings") + " says what larger numbers mean.");
    }

    /** As when one column holds names, and the others numbers or positions. */
    private Stream<String> twoNamings() {
        BitSet first = new BitSet();
        IntStream.range(0, judgments.size()).forEach(row -> first.set(judgments.item(row, 0)));
        boolean meet = IntStream.range(0, judgments.size())
                .anyMatch(row -> IntStream.range(1, judgments.itemCount(row))
                        .anyMatch(position -> first.get(judgments.item(row, position))));
        if (meet || judgments.size() < FEWEST_ANSWERS || first.cardinality() < 3) {
            return Stream.empty();
        }
        return Stream.of("No item of the first column, such as "
                + quote(items.ids().get(judgments.item(0, 0))) + ", is ever in the others, which hold the likes of "
                + quote(items.ids().get(judgments.item(0, 1)))
                + ". Unless the study was made so, the columns name items in different ways; " + option("columns")
                + " picks others.");
    }

    private Stream<String> outlyingRatings() {
        if (!judgments.kinds().contains(AnswerKind.RATING)) {
            return Stream.empty();
        }
        // Each question may have a scale of its own, and so may each direction.
        return IntStream.range(0, judgments.size())
                .filter(row -> judgments.kind(row) == AnswerKind.RATING)
                .boxed()
                .collect(Collectors.groupingBy(
                        row -> List.of(judgments.question(row), judgments.largerIsCloser(row)),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(this::outlyingRatings);
    }

    private Stream<String> outlyingRatings(List<Integer> rows) {
        Bulk bulk = Bulk.of(rows.stream().mapToDouble(judgments::rating).toArray());
        List<Integer> outliers = rows.stream()
                .filter(row -> bulk.excludes(judgments.rating(row)))
                .toList();
        return outliers.stream()
                .limit(1)
                .map(row -> "The ratings lie from " + Words.decimal((float) bulk.low()) + " to "
                        + Words.decimal((float) bulk.high())
                        + ", but for " + counted(outliers.size(), "outlier") + ": " + judgments.sentence(row)
                        + " If that marks a missed trial, empty such cells, or leave the rows out with "
                        + option("whereNot", "COLUMN", Words.decimal((float) judgments.rating(row))) + ".");
    }

    private Stream<String> thin() {
        long enough = Math.max(
                FEWEST_ANSWERS, (long) judged.cardinality() * (items.width() == 0 ? ANSWERS_FOR_A_BARE_ID : 1));
        return IntStream.range(0, answers.length)
                .filter(question -> evidence[question] < enough)
                .mapToObj(question ->
                        "The evidence for " + quote(judgments.questions().get(question)) + " is thin: "
                                + counted(answers[question], "answer") + " for "
                                + counted(judged.cardinality(), "judged item") + ". "
                                + (answers[question] == 1
                                        ? "Check the question's spelling, or collect more."
                                        : "Collect more; suggest picks the trials to ask."));
    }

    private Stream<String> unjudged() {
        List<String> ids = IntStream.range(0, items.size())
                .filter(item -> !judged.get(item))
                .mapToObj(items.ids()::get)
                .toList();
        if (ids.isEmpty()) {
            return Stream.empty();
        }
        return Stream.of("No judgment names " + Words.number(ids.size()) + " of the " + counted(items.size(), "item")
                + ", such as " + quote(ids.get(0)) + ". "
                + (items.width() == 0 ? "Nothing places such an item" : "Its features alone place such an item")
                + "; suggest picks trials that cover them.");
    }

    private Stream<String> unconnected() {
        int[] parent = IntStream.range(0, items.size()).toArray();
        for (int row = 0; row < judgments.size(); row++) {
            int group = root(parent, judgments.item(row, 0));
            for (int position = 1; position < judgments.itemCount(row); position++) {
                parent[root(parent, judgments.item(row, position))] = group;
            }
        }
        int[] groups = judged.stream().filter(item -> parent[item] == item).toArray();
        if (groups.length < 2) {
            return Stream.empty();
        }
        return Stream.of("The judgments fall into " + counted(groups.length, "unconnected group") + ": none links "
                + quote(items.ids().get(groups[0])) + " to " + quote(items.ids().get(groups[1]))
                + ", for one. Add trials that mix the groups, or distances between them "
                + (items.width() == 0 ? "mean nothing." : "rest on the features alone."));
    }

    /** Union-find, halving the path as it goes. */
    private static int root(int[] parent, int item) {
        int at = item;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }
}
