package dev.opbn.tools.cli;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name judgments and say how to read them. */
public final class JudgmentInput implements Input {
    @Option(
            names = "--judgments",
            arity = "1..*",
            paramLabel = "FILE",
            description = "Tables or .npy arrays of answers. QUESTION=FILE names a file's question.")
    List<String> files = new ArrayList<>();

    @Option(
            names = "--columns",
            split = ",",
            paramLabel = "NAME",
            description = "The order of the judgments' columns, such as anchor,farther,closer or a,b,odd.")
    List<String> columns = new ArrayList<>();

    @Option(names = "--one-based", description = "The judgments count the items' rows from 1.")
    boolean oneBased;

    boolean isGiven() {
        return !files.isEmpty();
    }

    void require() {
        if (!isGiven()) {
            throw new InputException("No judgments were given. Name a file of them with --judgments FILE.");
        }
    }

    Judgments read(@Nullable Path ids, List<String> keepColumns) {
        JudgmentOptions options =
                JudgmentOptions.defaults().columns(columns).oneBased(oneBased).keepColumns(keepColumns);
        return Judgments.read(sources(), ids == null ? options : options.ids(ids));
    }

    @Override
    public List<Path> paths() {
        return sources().stream().map(Judgments.Source::path).toList();
    }

    private List<Judgments.Source> sources() {
        return files.stream().map(JudgmentInput::source).toList();
    }

    private static Judgments.Source source(String text) {
        int equals = text.indexOf('=');
        if (equals < 1 || new File(text).exists()) {
            return new Judgments.Source(Path.of(text), null);
        }
        return new Judgments.Source(Path.of(text.substring(equals + 1)), text.substring(0, equals));
    }
}
