package dev.opbn.tools.cli.commands;

import dev.opbn.analysis.Resemblance;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import dev.opbn.tools.cli.options.Questions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Two spaces, correlated on each question. */
record SpaceComparison(List<String> between, List<OnQuestion> comparisons, List<String> notes) {
    /** {@code low} and {@code high} bound the correlation's 95% interval. */
    record OnQuestion(
            String question,
            double correlation,
            double low,
            double high,
            double p,
            int items,
            long pairs,
            boolean overPeople,
            double noiseCeiling) {}

    static SpaceComparison of(ComparedSpace one, ComparedSpace other, @Nullable String named, long seed) {
        List<String> shared = questions(one.questions(), other.questions());
        List<OnQuestion> comparisons = new ArrayList<>();
        Set<String> notes = new LinkedHashSet<>();
        for (String question : named == null ? shared : List.of(Questions.chosen(shared, named))) {
            Resemblance result = Resemblance.between(one.on(question), other.on(question), seed);
            Estimate rho = result.correlation();
            comparisons.add(new OnQuestion(
                    question,
                    rho.value(),
                    rho.low(),
                    rho.high(),
                    result.p(),
                    result.items(),
                    result.pairs(),
                    result.overPeople(),
                    result.noiseCeiling()));
            notes.addAll(result.notes());
        }
        return new SpaceComparison(List.of(one.name(), other.name()), comparisons, List.copyOf(notes));
    }

    static List<String> questions(List<String> one, List<String> other) {
        if (one.size() == 1 || other.size() == 1) {
            return other.size() > 1 || one.equals(List.of(Judgments.DEFAULT_QUESTION)) ? other : one;
        }
        List<String> shared = one.stream().filter(other::contains).toList();
        if (shared.isEmpty()) {
            throw new InputException("The two sides share no question: one has " + Words.some(one) + ", and the other "
                    + Words.some(other) + ". Give the questions the same names.");
        }
        return shared;
    }
}
