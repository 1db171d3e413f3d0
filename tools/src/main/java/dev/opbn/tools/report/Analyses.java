package dev.opbn.tools.report;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.ItemMap;
import dev.opbn.analysis.People;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code map}, {@code people} and {@code compare} find in the answers alone, with their default seed.
 *
 * @param omissions what was left out and why, in sentences
 */
record Analyses(
        List<ItemMap> maps,
        @Nullable People people,
        @Nullable GroupComparison groups,
        List<String> omissions) {
    static final Analyses NONE = new Analyses(List.of(), null, null, List.of());

    private static final long SEED = 0;
    private static final int MOST_ITEMS = 500;
    private static final int MOST_ROWS = 100_000;

    /** Whether so many answers are analysed in about a minute. */
    static boolean canAfford(Judgments answers) {
        return answers.ids().size() <= MOST_ITEMS && answers.size() <= MOST_ROWS;
    }

    /** @param by the column that names the groups to compare */
    static Analyses of(Sources sources, Judgments answers, @Nullable String by) {
        if (!canAfford(answers)) {
            return new Analyses(
                    List.of(),
                    null,
                    null,
                    List.of("A report analyses at most " + Words.number(MOST_ROWS)
                            + " answers on " + MOST_ITEMS
                            + " items. For error ellipses, people and groups, run opbn map, "
                            + "opbn people and opbn compare."));
        }
        List<String> omissions = new ArrayList<>();
        List<ItemMap> maps = sources.mappedQuestions().stream()
                .filter(question -> sources.hasOwnDistance(question) && isAnswered(question, answers))
                .flatMap(question ->
                        attempt("map of " + Words.quote(question), () -> ItemMap.of(answers, question, SEED), omissions)
                                .stream())
                .toList();
        People people = answers.annotators().size() < 2 ? null : People.of(answers, SEED);
        GroupComparison groups = by == null
                ? null
                : attempt("comparison of groups", () -> GroupComparison.of(answers, by, SEED), omissions)
                        .orElse(null);
        return new Analyses(maps, people, groups, omissions);
    }

    Optional<ItemMap> mapOf(String question) {
        return maps.stream().filter(map -> map.question().equals(question)).findFirst();
    }

    private static boolean isAnswered(String question, Judgments answers) {
        int number = answers.questions().indexOf(question);
        return IntStream.range(0, answers.size()).anyMatch(row -> answers.question(row) == number);
    }

    /** Answers that are too few for one analysis still get the rest of their report. */
    private static <T> Optional<T> attempt(String name, Supplier<T> analysis, List<String> omissions) {
        try {
            return Optional.of(analysis.get());
        } catch (InputException refusal) {
            omissions.add("The answers give no " + name + ". " + refusal.getMessage());
            return Optional.empty();
        }
    }
}
