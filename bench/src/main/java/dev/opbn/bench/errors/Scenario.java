package dev.opbn.bench.errors;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * The size of a simulated study. The items' true coordinates have an sd of 1.
 *
 * @param answers of each person
 * @param disagreement the sd by which each person sees each item away from the truth
 */
record Scenario(AnswerKind kind, int items, int people, int answers, double disagreement) {
    List<Viewer> viewers(double[][] truth, String prefix, Random random) {
        return Viewer.around(truth, prefix, people, disagreement, random);
    }

    /** A person's group is the first letter of their name. */
    Judgments ask(List<Viewer> viewers, Random random) {
        Judgments.Builder builder = Judgments.builder();
        for (Viewer viewer : viewers) {
            viewer.answers(kind, answers, random)
                    .forEach(answer ->
                            builder.add(answer.column("group", viewer.name().substring(0, 1))));
        }
        return builder.build();
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%s | %d | %d | %d | %.1f",
                kind.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                items,
                people,
                answers,
                disagreement);
    }
}
