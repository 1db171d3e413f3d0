package dev.opbn.tools.cli;

import dev.opbn.datasets.Attributes;
import dev.opbn.tools.cli.options.Input;
import dev.opbn.tools.cli.options.TableOptions;
import dev.opbn.tools.cli.output.Flags;
import dev.opbn.tools.cli.output.Outputs;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What commands share: where they print, and the check that they may write where they were told to. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public abstract class Task implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    /** For results. */
    public final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** For progress, notes and warnings. */
    protected final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** A table about the items, such as their labels, under the user's encoding and sheet. */
    public final Attributes readAttributes(Path table) {
        return TableOptions.of(spec).readLabels(table);
    }

    public final void note(List<String> notes) {
        notes.forEach(note -> err().println("Note: " + Flags.in(note)));
    }

    protected final ParameterException badUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    protected final void requirePositive(String option, int value) {
        if (value < 1) {
            throw badUsage(option + " must be at least 1, not " + value + ".");
        }
    }

    /** Fails now unless each of these can be written without destroying an input, a model or another of them. */
    public final void checkOutputs(@Nullable Path... outputs) {
        List<Path> given = Arrays.stream(outputs).filter(Objects::nonNull).toList();
        Outputs.check(given, inputs());
        given.forEach(Outputs::requireNoModel);
    }

    /** The same for a file that is meant to hold a model or a checkpoint, and so may replace one. */
    protected final void checkModelOutput(Path output) {
        Outputs.check(List.of(output), inputs());
    }

    private List<Path> inputs() {
        List<Path> inputs = new ArrayList<>(ownInputs());
        for (CommandSpec mixin : spec.mixins().values()) {
            if (mixin.userObject() instanceof Input input) {
                inputs.addAll(input.paths());
            }
        }
        if (spec.root().userObject() instanceof Input optionFiles) {
            inputs.addAll(optionFiles.paths());
        }
        return inputs;
    }

    /** The files that the command reads besides those of its {@link Input} mixins. */
    protected List<Path> ownInputs() {
        return List.of();
    }

    /** Whether the command reads every value of an option that other commands take once. */
    public boolean readsEachValueOf(String option) {
        return false;
    }
}
