package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QuestionnaireTest extends StudyFixture {
    static final String FORM = """
            [[form]]
            name = "hand"
            prompt = "Which hand do you write with?"
            choices = ["Left", "Right"]
            [[form]]
            name = "age"
            prompt = "How old are you?"
            range = [18, 120]
            [[form]]
            name = "remarks"
            prompt = "Anything else?"
            when = "after"
            required = false
            """;

    private StudyClient client;

    private StudyClient.Response fillIn(String person, String answers) {
        return client.post("api/form", "{'participant': '" + person + "', 'answers': {" + answers + "}}");
    }

    @Test
    void eachPartIsAskedInItsTurnAndChecked() throws IOException {
        study.serve(BARE + "--trials 1");
        client = study.append(FORM);
        fillIn("p", "'hand': 'Left', 'age': 30").expect(404);
        assertThat(client.next("p").findValuesAsText("name")).containsExactly("hand", "age");
        Map.of(
                        "'hand': 'Both', 'age': 30", "one of [Left, Right]",
                        "'hand': 'Left', 'age': 3", "from 18",
                        "'hand': 'Left', 'age': '30'", "a number",
                        "'hand': 'Left'", "needs an answer to age",
                        "'hand': 'Left', 'age': 30, 'shoe': 4", "names among",
                        "'hand': 'Left', 'age': 30, 'remarks': 'early'", "now asks only")
                .forEach((answers, reason) -> fillIn("p", answers).expectRefusal(400, reason));
        fillIn("p", "'hand': 'Left', 'age': 30").expect(200);
        fillIn("p", "'hand': 'Left', 'age': 30").expect(200);
        fillIn("p", "'hand': 'Right', 'age': 30").expect(409);
        client.answer("p", client.next("p"), "'choice': [0]").expect(200);
        assertThat(client.next("p").findValuesAsText("name")).containsExactly("remarks");
        fillIn("p", "").expect(200);
        assertThat(client.next("p").has("code")).isTrue();
        study.export("--people ~/participants.csv");
        assertThat(study.rows("participants.csv").get(0))
                .containsAllEntriesOf(Map.of("hand", "Left", "age", "30", "remarks", ""));

        study.close();
        Path toml = workspace.path("study/study.toml");
        Files.writeString(toml, Files.readString(toml).replace("write with", "throw with"));
        assertThat(workspace.refuse("collect --study ~/study --port 0"))
                .contains("would change what answers mean", "hand");
    }

    @Test
    void choicesReachCompareAndFreeTextNoReport() throws IOException {
        study.serve(WORDS + "--task arrangement");
        client = study.append(FORM);
        SimulatedMind mind = new SimulatedMind(new Random(1));
        for (int i = 0; i < 8; i++) {
            String person = "p" + i;
            client.next(person);
            fillIn(person, "'age': 20, 'hand': '" + (i < 4 ? "Left" : "Right") + "'")
                    .expect(200);
            JsonNode trial = client.next(person);
            client.answer(person, trial, mind.answer(trial)).expect(200);
            fillIn(person, "'remarks': 'I live at 4 Elm Row'").expect(200);
        }
        ServedStudy.await("a report", () -> study.status().path("hasReport").asBoolean());
        assertThat(client.get(study.dashboard("/report")).expect(200).text())
                .contains("\"verdict\"")
                .doesNotContain("Elm Row");
        study.close();
        study.export("--people ~/participants.csv");
        assertThat(workspace.read("participants.csv").get(1)).endsWith("Left,20,I live at 4 Elm Row");
        assertThat(workspace
                        .succeed("compare --judgments ~/answers.csv --people ~/participants.csv --by hand")
                        .out())
                .contains("Left", "Right");
    }

    @Test
    void aNameMayNotRepeatAColumn() throws IOException {
        Files.createDirectory(workspace.path("study"));
        workspace.write(
                "study/study.toml",
                "title = 'T'",
                "completion_code = 'C'",
                "[[form]]",
                "name = 'Finished'",
                "prompt = 'Done?'");
        assertThat(workspace.refuse("collect --study ~/study --port 0 " + WORDS))
                .contains("line 4", "no other column");
    }
}
