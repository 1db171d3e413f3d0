package dev.opbn.tools;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.cli.Task;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** An option that takes one value may be given again, to change a recipe's setting. That never happens in silence. */
final class RepeatedOptions {
    private RepeatedOptions() {}

    /**
     * Says which value is used. Two inputs are refused, since whoever names both expects both to be read.
     *
     * @param hasOptionFiles whether some options came from a file, whose paths the command line may replace
     */
    static List<String> notes(ParseResult parsed, boolean hasOptionFiles) {
        List<String> notes = new ArrayList<>();
        for (OptionSpec option : parsed.matchedOptionsSet()) {
            List<String> values = option.originalStringValues();
            boolean readsEach = parsed.commandSpec().userObject() instanceof Task task
                    && task.readsEachValueOf(option.longestName());
            if (option.isMultiValue() || readsEach || Set.copyOf(values).size() < 2) {
                continue;
            }
            String given = option.longestName() + " takes one value, and was given " + Words.some(values) + ".";
            if (option.type() == Path.class && !option.longestName().endsWith("-out") && !hasOptionFiles) {
                throw new ParameterException(parsed.commandSpec().commandLine(), given + " Keep one.");
            }
            notes.add(given + " The last is used.");
        }
        return notes;
    }
}
