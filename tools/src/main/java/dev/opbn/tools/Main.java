package dev.opbn.tools;

import dev.opbn.Opbn;
import dev.opbn.autograd.Tape;
import dev.opbn.tools.cli.options.Input;
import dev.opbn.tools.cli.options.OptionFiles;
import dev.opbn.tools.cli.options.TableOptions;
import dev.opbn.tools.cli.output.Heartbeat;
import dev.opbn.tools.cli.output.ProgressDisplay;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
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
        footer = {"", "Start with 'opbn demo'. 'opbn COMMAND --help' lists a command's options."})
public final class Main implements Input {
    private static final Set<String> FITTING_COMMANDS = Set.of("train", "curve", "demo", "map", "people", "compare");
    private static final int HELP_WIDTH = 100;
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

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

    private final OptionFiles optionFiles = new OptionFiles(Descriptors::ofCaller);

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        for (String arg : args) {
            // The JVM has put this in place of each byte that it could not decode.
            if (arg.indexOf(REPLACEMENT_CHARACTER) >= 0) {
                System.err.println("Error: " + Failures.unreadableName(arg));
                System.exit(ExitCode.USAGE);
            }
        }
        Relaunch.parent().ifPresent(Relaunch::endWith);
        if (ArchiveStart.applies()) {
            ArchiveStart.prepare(args);
        } else if (Relaunch.isNeeded()) {
            System.exit(Relaunch.run(args, "--add-modules=" + Relaunch.VECTOR_MODULE));
        }
        if (args.length > 0 && FITTING_COMMANDS.contains(args[0])) {
            compileKernelsMeanwhile();
        }
        System.exit(runOnStandardStreams(args));
    }

    static int runOnStandardStreams(String[] args) {
        configureJvm();
        long start = System.nanoTime();
        Heartbeat heartbeat = new Heartbeat(
                utf8(FileDescriptor.out),
                utf8(FileDescriptor.err),
                ProgressDisplay.isOnTerminal(),
                () -> TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
        // A server is silent while all is well.
        if (!List.of(args).contains("collect")) {
            heartbeat.start();
        }
        int code = run(args, heartbeat.out(), heartbeat.err());
        heartbeat.clear();
        return code;
    }

    static void configureJvm() {
        System.setProperty("java.awt.headless", "true");
        System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s%n");
        // Otherwise picocli loads every class of these packages that it could convert to.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        Locale.setDefault(Locale.ROOT);
    }

    /** Parsing the options and reading the data leave a core idle. */
    private static void compileKernelsMeanwhile() {
        Thread warmUp = new Thread(Tape::warmUp, "opbn-warm-up");
        warmUp.setDaemon(true);
        warmUp.start();
    }

    /** Runs a command in this JVM, and returns its exit code. */
    public static int run(String[] args, PrintWriter out, PrintWriter err) {
        Main main = new Main();
        try {
            List<String> words = main.optionFiles.expand(List.of(args));
            CommandLine commandLine =
                    main.parser(Commands.neededFor(words)).setOut(out).setErr(err);
            int code = main.execute(commandLine, commandLine.parseArgs(words.toArray(String[]::new)));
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

    @Override
    public List<Path> paths() {
        return optionFiles.files();
    }

    private CommandLine parser(List<Class<?>> commands) {
        CommandLine parser = new CommandLine(this);
        commands.forEach(parser::addSubcommand);
        for (CommandLine command : parser.getSubcommands().values()) {
            command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
            TableOptions.addTo(command);
        }
        return parser.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(HELP_WIDTH)
                .setUsageHelpLongOptionsMaxWidth(30);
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
        if (parsed.hasSubcommand()) {
            RepeatedOptions.notes(parsed.subcommand(), !paths().isEmpty())
                    .forEach(note -> commandLine.getErr().println("Note: " + note));
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static Writer utf8(FileDescriptor stream) {
        return new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8);
    }
}
