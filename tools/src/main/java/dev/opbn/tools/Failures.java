package dev.opbn.tools;

import dev.opbn.DivergedException;
import dev.opbn.datasets.InputException;
import dev.opbn.tools.cli.output.Flags;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a message and an exit code. */
final class Failures {
    private Failures() {}

    static int report(Throwable thrown, boolean withStackTrace, PrintWriter err) {
        Throwable failure = thrown instanceof CommandLine.ExecutionException
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        if (withStackTrace) {
            failure.printStackTrace(err);
        }
        err.println("Error: " + Flags.in(message(failure)));
        if (failure instanceof ParameterException usage) {
            UnmatchedArgumentException.printSuggestions(usage, err);
            err.println("See '" + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
            return ExitCode.USAGE;
        }
        return failure instanceof InputException || failure instanceof InvalidPathException
                ? ExitCode.USAGE
                : ExitCode.SOFTWARE;
    }

    private static String message(Throwable failure) {
        if (ranOutOfMemory(failure)) {
            long mebibytes = Runtime.getRuntime().maxMemory() >> 20;
            String more = "-Xmx" + (mebibytes / 512 + 1) + "g";
            return "Java's heap of " + mebibytes + " MiB is too small for this. Give it more, with 'java " + more
                    + " -jar ...' or 'JAVA_OPTS=" + more + " opbn ...', or use smaller inputs (--image-size).";
        }
        if (failure instanceof InvalidPathException path) {
            return Relaunch.isLocaleAscii() ? unreadableName(path.getInput()) : path.getMessage() + ". Check the path.";
        }
        boolean explainsItself = failure instanceof InputException
                || failure instanceof ParameterException
                || failure instanceof DivergedException
                || failure instanceof UncheckedIOException;
        return explainsItself
                ? String.valueOf(failure.getMessage())
                : failure + ". This is probably a fault in OPBN: --stack-trace shows where.";
    }

    static String unreadableName(String name) {
        return "Java cannot read " + name + " in this locale, whose character set is "
                + System.getProperty("native.encoding")
                + ". Set LC_ALL to an installed locale that has its letters, such as C.UTF-8.";
    }

    private static boolean ranOutOfMemory(@Nullable Throwable failure) {
        return failure != null && (failure instanceof OutOfMemoryError || ranOutOfMemory(failure.getCause()));
    }
}
