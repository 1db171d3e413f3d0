package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code --question} picks among some questions. */
public final class Questions {
    private Questions() {}

    /** The one that was named, or the only one there is. */
    public static String chosen(List<String> questions, @Nullable String named) {
        if (named == null && questions.size() > 1) {
            throw new InputException(
                    "There are several questions: " + Words.some(questions) + ". Choose one with --question.");
        }
        if (named != null && !questions.contains(named)) {
            throw new InputException(
                    "There is no question " + quote(named) + ". Choose from " + Words.some(questions) + ".");
        }
        return named != null ? named : questions.stream().findFirst().orElse(Judgments.DEFAULT_QUESTION);
    }

    public static Judgments only(Judgments judgments, String named) {
        int code = judgments.questions().indexOf(chosen(judgments.questions(), named));
        return judgments.select(row -> judgments.question(row) == code);
    }
}
