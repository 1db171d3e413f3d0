package dev.opbn.tools.collect.design;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.collect.design.TrialFormat.Scale;
import java.util.List;

/** The settings of {@code study.toml} that say what a trial looks like. */
record FormatSettings(TomlValues values) {
    private static final int MOST_OPTIONS = 20;
    private static final int MOST_SCALE_POINTS = 11;
    private static final int FEWEST_PLACED = 3;
    private static final int MOST_PLACED = 100;

    StudyTask task() {
        return values.keyword("task", StudyTask.TRIPLET);
    }

    /** @param items how many the study has */
    TrialFormat format(int items) {
        StudyTask task = task();
        return switch (task) {
            case TRIPLET -> new TrialFormat(task, 2, 1);
            case ODD_ONE_OUT -> new TrialFormat(task, 3, 1);
            case RANKING -> {
                int options = values.whole("options", 8, 2, MOST_OPTIONS);
                yield new TrialFormat(task, options, values.whole("ranked", 2, 1, options));
            }
            case RATING -> new TrialFormat(task, 2, 0, scale(), List.of());
            case SORT -> new TrialFormat(task, placed(items), 0, Scale.NONE, piles());
            case ARRANGEMENT -> new TrialFormat(task, placed(items), 0);
        };
    }

    private int placed(int items) {
        if (items > MOST_PLACED && !values.has("options")) {
            throw values.problem(
                    "options",
                    "must say how many of the " + Words.number(items)
                            + " items each trial shows, such as 30. A screen holds at most " + MOST_PLACED + ".");
        }
        return values.whole("options", Math.max(items, FEWEST_PLACED), FEWEST_PLACED, MOST_PLACED);
    }

    private List<String> piles() {
        return values.has("piles") ? values.distinctTexts("piles") : List.of();
    }

    private Scale scale() {
        String range = "two rising whole numbers from 0 to " + (MOST_SCALE_POINTS - 1) + ", such as [1, 7]";
        List<Long> limits = values.list("scale", Long.class, List.of(1L, 7L), range);
        if (limits.size() != 2
                || limits.get(0) < 0
                || limits.get(0) >= limits.get(1)
                || limits.get(1) >= MOST_SCALE_POINTS) {
            throw values.problem("scale", "must be " + range + ".");
        }
        String words = "two texts, such as [\"Unlike\", \"Alike\"]";
        List<String> ends = values.list("scale_ends", String.class, List.of("Not at all alike", "Very alike"), words);
        if (ends.size() != 2) {
            throw values.problem("scale_ends", "must be " + words + ".");
        }
        return new Scale(limits.get(0).intValue(), limits.get(1).intValue(), ends.get(0), ends.get(1));
    }
}
