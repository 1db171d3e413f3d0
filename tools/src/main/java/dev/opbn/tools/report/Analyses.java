package dev.opbn.tools.report;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.People;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What {@code people} and {@code compare} find in the answers, with their default seed.
 *
 * @param omissions what was left out and why, in sentences
 */
record Analyses(@Nullable People people, @Nullable GroupComparison groups, List<String> omissions) {
    static final Analyses NONE = new Analyses(null, null, List.of());

    private static final long SEED = 0;
    private static final int MOST_ITEMS = 500;
    private static final int MOST_ROWS = 100_000;

    /** Whether so many answers are analysed in about a minute. */
    static boolean canAfford(Judgments answers) {
        return answers.ids().size() <= MOST_ITEMS && answers.size() <= MOST_ROWS;
    }

    /** @param by the column that names the groups to compare */
    static Analyses of(Judgments answers, @Nullable String by) {
        if (!canAfford(answers)) {
            return new Analyses(
                    null,
                    null,
                    List.of("A report analyses at most " + Words.number(MOST_ROWS)
                            + " answers on " + MOST_ITEMS
                            + " items. For people and groups, run opbn people and opbn compare."));
        }
        List<String> omissions = new ArrayList<>();

        People people = answers.annotators().size() < 2 ? null : People.of(answers, SEED);
        GroupComparison groups = by == null
                ? null
                : attempt("comparison of groups", () -> GroupComparison.of(answers, by, SEED), omissions)
                        .orElse(null);
        return new Analyses(people, groups, omissions);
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
