package dev.opbn.tools.collect;

import static dev.opbn.tools.collect.StudyClient.encoded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Judgments;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExportTest extends StudyFixture {
    @Test
    void everyoneGetsEachKindOfTrialAndTheSameRepeats() throws IOException {
        StudyClient client = study.serve(WORDS + "--trials 40 --practice 2 --catch 3 --question a=A? --question b=B?");
        List.of("p", "q").forEach(person -> client.finish(person, StudyClient::firstOptions));
        Map<String, List<Map<String, String>>> byKind =
                study.export("--practice").stream().collect(Collectors.groupingBy(row -> row.get("trial_kind")));
        Map.of("practice", 2, "catch", 3, "test", 4, "repeat", 2, "train", 34)
                .forEach((kind, each) -> assertThat(byKind.get(kind)).hasSize(2 * each));
        assertThat(byKind.get("practice"))
                .allMatch(row -> row.get("trial_number").matches("[12]"));
        assertThat(byKind.get("repeat").stream()
                        .collect(Collectors.groupingBy(
                                row -> List.of(
                                        row.get("question"),
                                        row.get("anchor"),
                                        Set.of(row.get("closer"), row.get("farther"))),
                                Collectors.mapping(row -> row.get("annotator"), Collectors.joining()))))
                .hasSize(2)
                .allSatisfy((trial, people) -> assertThat(people).isEqualTo("pq"));

        List<Map<String, String>> counted = study.export("");
        assertThat(counted).hasSize(2 * 43);
        assertThat(counted.stream().limit(43).map(row -> row.get("question")).collect(Collectors.joining()))
                .matches("a{21,22}b{21,22}|b{21,22}a{21,22}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"triplet", "odd-one-out", "ranking", "rating"})
    void catchTrialsTellTheCarefulFromTheCareless(String task) throws IOException {
        StudyClient client = study.serve(WORDS + "--trials 2 --practice 0 --catch 25 --task " + task);
        client.finish("careful", new SimulatedMind(new Random(1))::answer);
        client.finish("careless", StudyClient::firstOptions);
        study.export("--people ~/participants.csv");
        List<Map<String, String>> people = study.rows("participants.csv");
        assertThat(people.get(0))
                .containsEntry("annotator", "careful")
                .containsEntry("finished", "true")
                .containsEntry("catch_trials_passed", "25")
                .containsEntry("median_milliseconds", "900");
        assertThat(Integer.parseInt(people.get(1).get("catch_trials_passed"))).isLessThan(25);
        assertThat(Judgments.read(workspace.path("answers.csv")).size()).isEqualTo(task.equals("odd-one-out") ? 8 : 4);
    }

    @Test
    void markupAndFormulasStayText() throws IOException {
        List<String> texts =
                List.of("=1+1", "<img src=x>", "@a, \"b\"", "left", "-2", "# c", "007", "x;=1+1;y", "a;\"@b");
        Files.write(workspace.path("words.txt"), texts);
        String person = "=HYPERLINK(\"x\",\"<b>\")";
        StudyClient client = study.serve(BARE + "--trials 30");
        client.get("api/next?PROLIFIC_PID=" + encoded(person) + "&%3Dquestion=%2Bcmd%0A%3D1&STUDY_ID=s1&study.id=s2");
        client.finish(person, StudyClient::firstOptions);

        assertThat(study.export("--people ~/participants.csv").get(0))
                .containsEntry("annotator", person)
                .containsEntry("link__question", "+cmd =1")
                .containsEntry("link_STUDY_ID", "s1 s2");
        for (String file : List.of("answers.csv", "participants.csv")) {
            String text = Files.readString(workspace.path(file));
            assertThat(text).contains("'=HYPERLINK").doesNotContainPattern("(?m)(^|[,;])\"*[-=+@]");
            assertThat(client.get(study.dashboard("/" + file.replace("participants", "people")))
                            .text())
                    .isEqualTo(text);
        }
        Judgments read = Judgments.read(workspace.path("answers.csv"));
        assertThat(read.size()).isEqualTo(30);
        assertThat(read.ids()).containsExactlyInAnyOrderElementsOf(texts);
        assertThat(read.annotators()).containsExactly(person);
    }

    @Test
    void anExportWhilePeopleAnswerIsConsistent() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 20");
        client.finish("first", StudyClient::firstOptions);
        CompletableFuture<Void> crowd = CompletableFuture.runAsync(
                () -> List.of("a", "b", "c", "d", "e").forEach(id -> client.finish(id, StudyClient::firstOptions)));
        do {
            Map<String, Long> rows = study.export("--people ~/participants.csv").stream()
                    .collect(Collectors.groupingBy(row -> row.get("annotator"), Collectors.counting()));
            assertThat(study.rows("participants.csv"))
                    .allSatisfy(person -> assertThat(person)
                            .containsEntry("answered", String.valueOf(rows.getOrDefault(person.get("annotator"), 0L))));
            workspace.succeed("check --judgments ~/answers.csv");
        } while (!crowd.isDone());
        crowd.join();
    }

    @Test
    void anExportNeverReplacesPartOfTheStudy() throws IOException {
        study.serve(BARE).next("p");
        for (String part : List.of("answers.sqlite", "answers.sqlite-wal", "study.toml", "items/texts.csv")) {
            assertThat(workspace.refuse("export --study ~/study --out ~/study/" + part))
                    .containsAnyOf("destroy", "holds a study");
        }
        assertThat(workspace.refuse("export --study ~/nowhere")).contains("no study");
    }
}
