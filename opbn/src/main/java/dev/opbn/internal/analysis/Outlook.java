package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Spearman;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** Says how one person's space differs from the others', by the pairs whose ranks differ most. */
final class Outlook {
    private static final int EXAMPLES = 2;

    private Outlook() {}

    static Optional<String> of(Responses responses, int annotator, Places others) {
        int[] trials = responses.byAnnotator[annotator];
        IntToDoubleFunction own = responses.distances(responses.fit(trials, Screening.SEED));
        IntToDoubleFunction usual = responses.distances(others);
        Set<Long> pairs = new HashSet<>();
        int[] slots = responses
                .slots(trials)
                .filter(slot -> !Double.isNaN(own.applyAsDouble(slot) + usual.applyAsDouble(slot))
                        && pairs.add(responses.pair(slot)))
                .toArray();
        if (slots.length < 2 * EXAMPLES) {
            return Optional.empty();
        }
        double[] farther = MathArrays.ebeSubtract(
                Spearman.rankScores(Arrays.stream(slots).mapToDouble(own).toArray()),
                Spearman.rankScores(Arrays.stream(slots).mapToDouble(usual).toArray()));
        List<Integer> order = IntStream.range(0, slots.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> farther[i]))
                .map(i -> slots[i])
                .toList();
        Judgments judgments = responses.judgments;
        return Optional.of((judgments.questions().size() > 1
                        ? "On " + quote(judgments.questions().get(judgments.question(0))) + ", unlike"
                        : "Unlike")
                + " the others, they put " + examples(responses, order.subList(0, EXAMPLES), " near ")
                + ", and " + examples(responses, order.subList(order.size() - EXAMPLES, order.size()), " far from "));
    }

    /** The ids stand bare, since a report takes a quoted one for a person's. */
    private static String examples(Responses responses, List<Integer> slots, String between) {
        Ids ids = responses.judgments.ids();
        return slots.stream()
                .map(slot -> ids.get(responses.first(slot)) + between + ids.get(responses.second(slot)))
                .collect(Collectors.joining(", "));
    }
}
