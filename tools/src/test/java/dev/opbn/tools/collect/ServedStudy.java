package dev.opbn.tools.collect;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.internal.table.TextRows;
import dev.opbn.settings.Setting;
import dev.opbn.tools.Workspace;
import dev.opbn.tools.collect.folder.OpenStudy;
import dev.opbn.tools.collect.folder.StudyFolder;
import dev.opbn.tools.collect.web.Listener;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import picocli.CommandLine;

/** The study in a workspace's folder "study", served on loopback in this JVM, with a clock that a test can move. */
final class ServedStudy implements AutoCloseable {
    static final Trainer QUICK =
            Opbn.trainer().threads(1).with(Setting.VALIDATION, 0.0).with(Setting.STEPS, 30);

    final List<String> warnings = new CopyOnWriteArrayList<>();
    volatile Duration clockAhead = Duration.ZERO;
    Trainer trainer = QUICK;
    StudyClient client;
    RunningStudy running;

    private final Workspace workspace;
    private OpenStudy study;

    /** Also writes words.txt, with the items w0 to w11. */
    ServedStudy(Workspace workspace) throws IOException {
        this.workspace = workspace;
        Files.write(
                workspace.path("words.txt"),
                IntStream.range(0, 12).mapToObj(i -> "w" + i).toList());
    }

    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + Duration.ofMinutes(2).toNanos();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new AssertionError("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        }
    }

    /** Makes or opens the study as {@code collect} does with these flags, and serves it where it was served before. */
    StudyClient serve(String flags) throws IOException {
        close();
        CollectCommand command = CommandLine.populateCommand(
                new CollectCommand(),
                workspace.words("--study ~/study " + flags).toArray(String[]::new));
        Files.createDirectories(command.study);
        study = new StudySetup(new StudyFolder(command.study), command.items, command.design, notes -> {}).open();
        Listener listener = Listener.bind(
                "127.0.0.1", client == null ? 0 : URI.create(client.address()).getPort());
        running =
                RunningStudy.start(study, listener, trainer, () -> Instant.now().plus(clockAhead), warnings::add);
        client = new StudyClient(listener.address());
        return client;
    }

    /** Replaces the setting's line in study.toml, even if it is commented out. */
    void set(String key, String value) throws IOException {
        String text = Files.readString(workspace.path("study/study.toml"));
        String line = Matcher.quoteReplacement(key + " = " + value);
        Files.writeString(workspace.path("study/study.toml"), text.replaceFirst("(?m)^(# )?" + key + " = .*$", line));
    }

    /** Adds lines to the end of study.toml, and serves the study again. In them, ' may stand for ", as in any TOML. */
    StudyClient append(String... lines) throws IOException {
        Files.write(workspace.path("study/study.toml"), List.of(lines), StandardOpenOption.APPEND);
        return serve("");
    }

    String preview() {
        return "preview=" + study.facts().previewKey();
    }

    String dashboard(String route) {
        return "dashboard" + route + "?token=" + study.facts().token();
    }

    JsonNode status() {
        return client.get(dashboard("/status")).expect(200).json();
    }

    void awaitSuggestions() {
        await("suggestions", () -> status().path("suggestions").asInt() > 0);
    }

    /** Exports to answers.csv, and returns its rows. */
    List<Map<String, String>> export(String flags) {
        workspace.succeed(("export --study ~/study --out ~/answers.csv " + flags).strip());
        return rows("answers.csv");
    }

    List<Map<String, String>> rows(String file) {
        TextRows table = TextRows.read(workspace.path(file));
        return IntStream.range(0, table.size())
                .mapToObj(row -> {
                    Map<String, String> cells = new HashMap<>();
                    table.columns().forEach(name -> cells.put(name, table.cell(row, table.find(name))));
                    return cells;
                })
                .toList();
    }

    @Override
    public void close() {
        if (running != null) {
            running.close();
            running = null;
        }
    }
}
