package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Processes that run the built jar. */
final class BuiltJar {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final String JAR = Path.of("target", "opbn.jar").toAbsolutePath().toString();

    private BuiltJar() {}

    /** Both output streams go to the workspace's log. */
    static ProcessBuilder process(Workspace workspace, List<String> command) {
        return new ProcessBuilder(command)
                .directory(workspace.folder().toFile())
                .redirectErrorStream(true)
                .redirectOutput(workspace.path("log").toFile());
    }

    /** Waits for the end, checks the exit code and returns the log. */
    static String finish(Workspace workspace, Process process, int code) throws IOException, InterruptedException {
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("ends").isTrue();
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
        String log = Files.readString(workspace.path("log"));
        assertThat(process.exitValue()).as(log).isEqualTo(code);
        return log;
    }
}
