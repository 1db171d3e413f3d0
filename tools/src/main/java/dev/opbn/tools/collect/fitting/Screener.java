package dev.opbn.tools.collect.fitting;

import dev.opbn.analysis.People;
import dev.opbn.analysis.Person;
import dev.opbn.datasets.Judgments;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code opbn people} says of each person, worked out when the dashboard asks and for each fit at most once. */
final class Screener {
    private volatile @Nullable LiveFit wanted;
    private @Nullable LiveFit screened;
    private volatile List<Person> people = List.of();

    /** Never waits, and so may be from an earlier fit. */
    List<Person> peopleOf(LiveFit fit) {
        wanted = fit;
        return people;
    }

    boolean screenIfDue() {
        LiveFit fit = wanted;
        if (fit == null || fit.equals(screened)) {
            return false;
        }
        screened = fit;
        Judgments answers = fit.answers().all();
        people = answers.annotators().size() < 2
                ? List.of()
                : People.of(answers, 0).people();
        return true;
    }
}
