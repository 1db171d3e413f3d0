package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Opbn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar under a plain {@code java -jar}, from another folder. */
@Timeout(300)
class JarIT {
    private static final String TRAIN =
            "train --items table.csv --judgments answers.csv --threads 1 --validation 0 --hidden 32 --triplet-batch 256";
    private Workspace workspace;

    @BeforeEach
    void writeInputs(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withTable();
    }

    @Test
    void reachesTheKernelsThatTheFlagWouldAndPassesOnJvmOptions() throws Exception {
        assertThat(finish(start("--version"), 0)).contains("Kernels: " + Opbn.kernels());
        assertThat(finish(start("--version", "-XX:TieredStopAtLevel=1"), 0)).contains("Kernels: scalar", "C2");
    }

    @Test
    void startsFromTheArchiveThatTheRehearsalLeft() throws Exception {
        assertThat(Path.of("target", "rehearsal.log"))
                .content()
                .contains("Wrote")
                .doesNotContain("Error:");
        assertThat(finish(start("--version", "-Xlog:class+load"), 0))
                .contains("dev.opbn.Opbn source: shared objects file");
    }

    @Test
    void badInputExitsWith2AndLeavesAnOlderOutput() throws Exception {
        workspace.write("m.opbn", "older");
        workspace.write("answers.csv", "anchor,closer,farther", "p1,p2,pé");
        assertThat(finish(start(TRAIN + " --out m.opbn", "-Dfile.encoding=US-ASCII"), 2))
                .contains("line 2", "pé")
                .doesNotContain("\tat ");
        assertThat(workspace.read("m.opbn")).containsExactly("older");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aRunThatIsStoppedAndThenKilledResumesToTheSameModel() throws Exception {
        String train = TRAIN + " --steps 6000 --resume --out ";
        finish(start(train + "unbroken.opbn"), 0);

        Process stopped = startTraining(train + "m.opbn");
        stopped.destroy();
        assertThat(finish(stopped, 143)).contains("--resume");
        assertThat(workspace.path("m.opbn.checkpoint")).exists();

        Process killed = startTraining(train + "m.opbn");
        ProcessHandle child = killed.children().findAny().orElseThrow();
        killed.destroyForcibly().waitFor();
        // Where nothing reaps orphans, the child lingers as a zombie, which has no command.
        while (child.isAlive() && child.info().command().isPresent()) {
            Thread.sleep(20);
        }
        assertThat(workspace.path("m.opbn")).doesNotExist();

        assertThat(finish(start(train + "m.opbn"), 0)).contains("Resuming");
        assertThat(workspace.path("m.opbn")).hasSameBinaryContentAs(workspace.path("unbroken.opbn"));
        assertThat(workspace.path("m.opbn.checkpoint")).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theLauncherWorksThroughALink() throws Exception {
        Path link =
                Files.createSymbolicLink(workspace.path("opbn"), Path.of("opbn").toAbsolutePath());
        ProcessBuilder launcher =
                BuiltJar.process(workspace, List.of(link.toString(), "check", "--judgments", "answers.csv"));
        assertThat(finish(launcher.start(), 0)).contains("300 answers");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void descriptorsAreTheCallers() throws Exception {
        assertThat(shell("opbn check --judgments /dev/fd/3 3<answers.csv", 0)).contains("300 answers");
        assertThat(shell("opbn check --judgments /dev/fd/3", 2)).contains("/dev/fd/3 is no descriptor that was passed");
        workspace.write("kept", "older");
        shell("opbn suggest --items table.csv --count 2 --out /dev/stdout >>kept", 0);
        assertThat(workspace.read("kept"))
                .startsWith("older", "anchor,left,right,question")
                .hasSize(4);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameWithAnAccentIsReadOrTheLocaleIsBlamed() throws Exception {
        String copy = "name=$(printf 'caf\\303\\251.csv'); cp answers.csv $name; trap 'rm $name' EXIT; ";
        assertThat(shell(copy + "export LC_ALL=C; opbn check --judgments $name", 2))
                .contains("locale", "LC_ALL");
        String launcher = "unset LC_ALL; LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8 \"$LAUNCHER\" check --judgments $name";
        assertThat(shell(copy + launcher, 0)).contains("300 answers");
    }

    private String shell(String script, int code) throws IOException, InterruptedException {
        ProcessBuilder shell = BuiltJar.process(
                workspace, List.of("sh", "-c", "opbn() { \"$JAVA\" -jar \"$JAR\" \"$@\"; }; " + script));
        shell.environment()
                .putAll(Map.of(
                        "JAVA",
                        BuiltJar.JAVA,
                        "JAR",
                        BuiltJar.JAR,
                        "LAUNCHER",
                        Path.of("opbn").toAbsolutePath().toString()));
        return finish(shell.start(), code);
    }

    @Test
    void holdsNoNativeCodeButSqlitesDriver() throws IOException {
        try (JarFile jar = new JarFile(BuiltJar.JAR)) {
            assertThat(jar.stream().filter(entry -> !entry.getName().startsWith("org/sqlite/")))
                    .noneMatch(entry -> entry.getName().matches(".*\\.(so|dll|dylib|jnilib)"));
        }
    }

    private Process start(String command, String... jvmOptions) throws IOException {
        List<String> words = new ArrayList<>(List.of(BuiltJar.JAVA));
        words.addAll(List.of(jvmOptions));
        words.addAll(List.of("-jar", BuiltJar.JAR));
        words.addAll(workspace.words(command));
        return BuiltJar.process(workspace, words).start();
    }

    private Process startTraining(String command) throws IOException, InterruptedException {
        Process process = start(command);
        while (!Files.readString(workspace.path("log")).contains(", step ")) {
            assertThat(process.isAlive())
                    .as(Files.readString(workspace.path("log")))
                    .isTrue();
            Thread.sleep(10);
        }
        return process;
    }

    private String finish(Process process, int code) throws IOException, InterruptedException {
        return BuiltJar.finish(workspace, process, code);
    }
}
