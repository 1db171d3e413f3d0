package dev.opbn.tools;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.ExitCode;

/** Starts the program again with other options, such as the vector module, which a jar's manifest cannot switch on. */
final class Relaunch {
    static final String VECTOR_MODULE = "jdk.incubator.vector";
    private static final String PARENT_PID = "opbn.parent";
    private static final Duration PARENT_CHECK = Duration.ofMillis(50);

    /** Their options are among this JVM's arguments already, and would otherwise apply twice. */
    private static final Set<String> OPTION_VARIABLES =
            Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private Relaunch() {}

    static boolean isNeeded() {
        return System.getProperty(PARENT_PID) == null
                && ModuleLayer.boot().findModule(VECTOR_MODULE).isEmpty()
                && ModuleFinder.ofSystem().find(VECTOR_MODULE).isPresent();
    }

    /** The process that relaunched this one, if one did. */
    static Optional<Long> parent() {
        return Optional.ofNullable(Long.getLong(PARENT_PID));
    }

    static boolean isLocaleAscii() {
        return "ANSI_X3.4-1968".equals(System.getProperty("native.encoding"));
    }

    /** Runs the child on this process's streams, and returns its exit code. */
    static int run(String[] args, String... jvmOptions) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(classSharing());
        command.addAll(jitOptions());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of(jvmOptions));

        command.add("--enable-native-access=ALL-UNNAMED"); // For SQLite's driver, as in the manifest.
        command.add("-D" + PARENT_PID + "=" + ProcessHandle.current().pid());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of(args));

        ProcessBuilder builder = new ProcessBuilder(command).inheritIO();
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        if (isLocaleAscii()) {
            // In an ASCII locale, Java cannot open a file whose name has an accent.
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        Process child = builder.start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(child)));
        return child.waitFor();
    }

    /** The build leaves an archive of classes beside the jar. A JVM that it does not fit starts without it, in silence. */
    private static List<String> classSharing() {
        File archive = new File(System.getProperty("java.class.path") + ".jsa");
        return archive.isFile() ? List.of("-XX:SharedArchiveFile=" + archive, "-Xlog:cds*=off") : List.of();
    }

    /** Half of a short run goes to the JIT, so every launcher has it inline less and begin later. */
    private static List<String> jitOptions() throws IOException {
        try (InputStream options = Objects.requireNonNull(Relaunch.class.getResourceAsStream("jit.options"))) {
            return new String(options.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    /** Passes a signal on, and waits while the child writes its checkpoint. */
    private static void stop(Process child) {
        // Where there are no signals to send, as on Windows, the child hears Ctrl-C from the console.
        if (child.supportsNormalTermination()) {
            child.destroy();
        }
        child.onExit().join();
    }

    /** A parent that is killed outright can pass nothing on, so its child watches for that. */
    static void endWith(long parent) {
        Thread watch = new Thread(
                () -> {
                    while (isChildOf(parent)) {
                        LockSupport.parkNanos(PARENT_CHECK.toNanos());
                    }
                    Runtime.getRuntime().halt(ExitCode.SOFTWARE);
                },
                "opbn-parent-watch");
        watch.setDaemon(true);
        watch.start();
    }

    private static boolean isChildOf(long pid) {
        try {
            return ProcessHandle.current()
                    .parent()
                    .filter(parent -> parent.pid() == pid)
                    .isPresent();
        } catch (OutOfMemoryError full) {
            return true; // The command reports a full heap itself.
        }
    }
}
