package dev.opbn.tools.cli.options;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that marks the user's own test rows. */
public final class TestRows {
    @Option(
            names = "--test-where",
            paramLabel = "COLUMN=VALUE",
            description = "Your own test rows, such as split=test. They are scored and never trained on.")
    @Nullable
    String condition;

    /** The column that the judgments must be read with, if any. */
    public List<String> columns() {
        return condition == null ? List.of() : List.of(condition.substring(0, equalsSign(condition)));
    }

    public Optional<Judgments.Split> split(Judgments judgments) {
        return Optional.ofNullable(condition)
                .map(text -> judgments.splitWhere(columns().get(0), text.substring(equalsSign(text) + 1)));
    }

    private static int equalsSign(String condition) {
        int position = condition.indexOf('=');
        if (position < 1) {
            throw new InputException(
                    "--test-where needs COLUMN=VALUE, such as split=test, not " + quote(condition) + ".");
        }
        return position;
    }
}
