package dev.opbn.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.internal.table.TextRows;
import dev.opbn.tools.collect.StudyClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The built jar as a study's server. */
@DisabledOnOs(OS.WINDOWS)
class CollectIT {
    private static final Pattern ADDRESSES = Pattern.compile("Participants: (\\S+)\\RDashboard: +\\1(\\S+)\\R");

    private Workspace workspace;
    private Process server;
    private String dashboard;

    @BeforeEach
    void writeItems(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withImages();
        Files.move(workspace.path("items"), workspace.path("photos"));
    }

    @AfterEach
    void kill() {
        if (server != null) {
            server.destroyForcibly().onExit().join();
        }
    }

    @Test
    void afterAKillEveryConfirmedAnswerIsThereOnceAndEachPersonGoesOn() throws Exception {
        StudyClient before = serve("collect --study study --items photos --trials 5000 --practice 0");
        Map<String, JsonNode> onScreen = new ConcurrentHashMap<>();
        Map<String, Integer> confirmed = new ConcurrentHashMap<>();
        CountDownLatch busy = new CountDownLatch(8);
        List<CompletableFuture<Void>> crowd = IntStream.range(0, 8)
                .mapToObj(i -> CompletableFuture.runAsync(
                        () -> answerUntilCutOff(before, "p" + i, onScreen, confirmed, busy),
                        work -> new Thread(work).start()))
                .toList();
        assertThat(busy.await(2, TimeUnit.MINUTES)).isTrue();
        assertThat(workspace.refuse("collect --study ~/study --port 0")).contains("being served already");
        kill();
        crowd.forEach(CompletableFuture::join);

        StudyClient after = serve("collect --study study");
        List<String> expected = new ArrayList<>();
        onScreen.forEach((person, trial) -> {
            int position = trial.path("position").asInt();
            JsonNode current = after.next(person);
            // The answer that was on its way may have been stored without being confirmed.
            if (!current.equals(trial) || confirmed.get(person) > position) {
                assertThat(current.path("position").asInt()).isEqualTo(position + 1);
            }
            after.answer(person, trial, StudyClient.firstOptions(trial)).expect(200);
            IntStream.rangeClosed(1, position + 1).forEach(number -> expected.add(person + " " + number));
        });
        workspace.succeed("export --study ~/study --out ~/answers.csv");
        TextRows rows = TextRows.read(workspace.path("answers.csv"));
        assertThat(IntStream.range(0, rows.size())
                        .mapToObj(row -> rows.cell(row, rows.find("annotator")) + " "
                                + rows.cell(row, rows.find("trial_number"))))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    /** Of the page's blocks, those marked bash need a server, and so are run here and not with the other examples. */
    @Test
    void theManualsStudyRunsAndItsBackupRestores() throws Exception {
        List<String> commands = Pattern.compile("```bash\\R(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("..", "docs", "study.md")))
                .results()
                .flatMap(block -> block.group(1).lines())
                .filter(line -> line.startsWith("opbn "))
                .map(line -> line.substring("opbn ".length()).replaceFirst(" +#.*", ""))
                .toList();
        int people = 0;
        for (String command : commands) {
            if (command.startsWith("collect")) {
                stop();
                StudyClient client = serve(command);
                client.finish("p" + people++, StudyClient::firstOptions);
                assertThat(client.get(dashboard.replace("?", "/status?")).json().path("people"))
                        .hasSize(people);
                List.of("", dashboard, "assets/js/participant/main.js", "assets/d3.min.js")
                        .forEach(route -> client.get(route).expect(200));
            } else {
                String quick = command.startsWith("train") ? Workspace.QUICK : "";
                workspace.succeed(command.replaceAll("(--\\w+) (\\S+)", "$1 ~/$2") + quick);
            }
        }
        stop();
        assertThat(people).isGreaterThan(1);
        assertThat(workspace.path("chairs.opbn")).isNotEmptyFile();
        assertThat(workspace.path("chairs/answers.sqlite-wal")).doesNotExist();
    }

    @Test
    void otherCommandsLoadNothingOfTheServer() throws Exception {
        Process check = start("-verbose:class", "check --judgments judgments.csv");
        assertThat(BuiltJar.finish(workspace, check, 0))
                .contains("CheckCommand")
                .doesNotContain("io.javalin", "org.eclipse.jetty", "kotlin.", "org.sqlite", "org.tomlj");
    }

    private static void answerUntilCutOff(
            StudyClient client,
            String person,
            Map<String, JsonNode> onScreen,
            Map<String, Integer> confirmed,
            CountDownLatch busy) {
        try {
            while (true) {
                JsonNode trial = client.next(person);
                onScreen.put(person, trial);
                client.answer(person, trial, StudyClient.firstOptions(trial)).expect(200);
                if (confirmed.merge(person, 1, Integer::sum) == 10) {
                    busy.countDown();
                }
            }
        } catch (UncheckedIOException killed) {
            // This is how the test ends them.
        }
    }

    private Process start(String option, String command) throws IOException {
        String java =
                "exec \"$0\" --add-modules jdk.incubator.vector -XX:TieredStopAtLevel=1 " + option + " -jar \"$1\" ";
        return BuiltJar.process(workspace, List.of("sh", "-c", java + command, BuiltJar.JAVA, BuiltJar.JAR))
                .start();
    }

    private StudyClient serve(String command) throws IOException, InterruptedException {
        // SQLite unpacks its library there, and a killed server would leave it behind.
        server = start("-Dorg.sqlite.tmpdir=.", command + " --port 0");
        while (!server.waitFor(50, TimeUnit.MILLISECONDS)) {
            Matcher printed = ADDRESSES.matcher(Files.readString(workspace.path("log")));
            if (printed.find()) {
                dashboard = printed.group(2);
                return new StudyClient(printed.group(1));
            }
        }
        throw new AssertionError(Files.readString(workspace.path("log")));
    }

    private void stop() {
        if (server != null) {
            server.destroy();
            server.onExit().join();
        }
    }
}
