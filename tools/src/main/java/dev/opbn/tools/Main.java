package dev.opbn.tools;

import dev.opbn.Opbn;
import dev.opbn.datasets.InputException;
import dev.opbn.tools.cli.CheckCommand;
import dev.opbn.tools.cli.CurveCommand;
import dev.opbn.tools.cli.DistancesCommand;
import dev.opbn.tools.cli.EmbedCommand;
import dev.opbn.tools.cli.EvaluateCommand;
import dev.opbn.tools.cli.InfoCommand;
import dev.opbn.tools.cli.NeighborsCommand;
import dev.opbn.tools.cli.PredictCommand;
import dev.opbn.tools.cli.SampleCommand;
import dev.opbn.tools.cli.SimulateCommand;
import dev.opbn.tools.cli.SuggestCommand;
import dev.opbn.tools.cli.TrainCommand;
import dev.opbn.tools.cli.TransferCommand;
import dev.opbn.tools.demo.DemoCommand;
import dev.opbn.tools.experiments.ReproduceCommand;
import dev.opbn.tools.report.ReportCommand;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The command line. */
@Command(
        name = "opbn",
        description = "Turns items and judgments (\"A is more like B than like C\") into a Bayesian embedding.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {"", "Start with 'opbn demo'. 'opbn COMMAND --help' lists a command's options."},
        subcommands = {
            DemoCommand.class,
            CheckCommand.class,
            TrainCommand.class,
            InfoCommand.class,
            EvaluateCommand.class,
            EmbedCommand.class,
            PredictCommand.class,
            NeighborsCommand.class,
            DistancesCommand.class,
            ReportCommand.class,
            TransferCommand.class,
            SampleCommand.class,
            SuggestCommand.class,
            CurveCommand.class,
            SimulateCommand.class,
            ReproduceCommand.class,
        })
public final class Main {
    private static final int HELP_WIDTH = 100;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", description = "Show the version, and which kernels run.")
    boolean version;

    @Option(names = "--stack-trace", scope = ScopeType.INHERIT, description = "Show the stack trace of a failure.")
    boolean stackTrace;

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        if (Relaunch.isNeeded()) {
            System.exit(Relaunch.run(args));
        }
        Relaunch.endWithParent();
        System.setProperty("java.awt.headless", "true");
        System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s%n");
        Locale.setDefault(Locale.ROOT);
        System.exit(run(args, utf8(FileDescriptor.out), utf8(FileDescriptor.err)));
    }

    /** Runs a command in this JVM, and returns its exit code. */
    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        Main main = new Main();
        CommandLine commandLine = new CommandLine(main)
                .setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(30);
        for (CommandLine command : commandLine.getSubcommands().values()) {
            command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
        }
        try {
            requireOptionFiles(args);
            int code = main.execute(commandLine, commandLine.parseArgs(args));
            if (out.checkError()) {
                err.println("Error: standard output was closed or full before the end.");
                return ExitCode.SOFTWARE;
            }
            return code;
        } catch (RuntimeException | OutOfMemoryError failure) {
            out.flush();
            return Failures.report(failure, main.stackTrace, err);
        } finally {
            err.flush();
        }
    }

    private int execute(CommandLine commandLine, ParseResult parsed) {
        if (version) {
            String number =
                    Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unreleased");
            commandLine
                    .getOut()
                    .println("opbn " + number + " on Java " + Runtime.version().feature());
            commandLine.getOut().println("Kernels: " + Opbn.kernels());
            return ExitCode.OK;
        }
        if (!parsed.hasSubcommand() && !help) {
            commandLine.usage(commandLine.getErr());
            return ExitCode.USAGE;
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** Left to picocli, a mistyped {@code @FILE} would pass for an ordinary argument. */
    private static void requireOptionFiles(String[] args) {
        for (String arg : args) {
            if (arg.matches("@[^@].*") && !new File(arg.substring(1)).canRead()) {
                throw new InputException("Cannot read the file of options " + arg.substring(1)
                        + ". Check its path, or write @" + arg + " for a value that starts with @.");
            }
        }
    }

    private static PrintWriter utf8(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), true, StandardCharsets.UTF_8);
    }
}
