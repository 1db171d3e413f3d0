package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A study of schema 1 must open in every release. The rankings were made by release 1.1.0. Never make these files again. */
class StoredStudyTest extends StudyFixture {
    private static final Path STORED = Path.of("src/test/resources/dev/opbn/tools/collect/schema-1");

    private void copy(String name) throws IOException {
        Path stored = STORED.resolve(name);
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, workspace.path(stored.relativize(file).toString()));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"triplets", "rankings"})
    void itExportsAsItDidBeforeAndAfterItIsServed(String name) throws IOException {
        copy(name);
        byte[] database = Files.readAllBytes(workspace.path("study/answers.sqlite"));
        study.export("--practice");
        assertThat(workspace.path("answers.csv")).hasSameTextualContentAs(workspace.path("exported.csv"));
        assertThat(workspace.path("study/answers.sqlite")).hasBinaryContent(database);
        study.serve("");
        study.export("--practice");
        assertThat(workspace.path("answers.csv")).hasSameTextualContentAs(workspace.path("exported.csv"));
    }

    @Test
    void itsTableOfParticipantsIsAsItWas() throws IOException {
        copy("rankings");
        study.export("--people ~/now.csv");
        assertThat(workspace.path("now.csv")).hasSameTextualContentAs(workspace.path("participants.csv"));
        assertThat(study.serve("").next("under-way").path("totalPractice").asInt())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"triplets,8,12", "rankings,5,9"})
    void itsPeopleGoOnWhereTheyWere(String name, int left, int all) throws IOException {
        copy(name);
        StudyClient client = study.serve("");
        assertThat(client.next("finished").path("code").asText()).isEqualTo("STORED");
        JsonNode then =
                StudyClient.JSON.readTree(workspace.path("on-screen.json").toFile());
        JsonNode now = client.next("under-way");
        then.properties().forEach(field -> assertThat(now.get(field.getKey())).isEqualTo(field.getValue()));
        now.path("preload")
                .forEach(image -> client.get(image.asText().substring(1)).expect(200));
        assertThat(client.finish("under-way", StudyClient::firstOptions)).hasSize(left);
        assertThat(client.finish("new", StudyClient::firstOptions)).hasSize(all);
    }

    @Test
    void aLaterSchemaOrAnotherFileIsRefused() throws IOException, SQLException {
        copy("triplets");
        try (Connection database =
                        DriverManager.getConnection("jdbc:sqlite:" + workspace.path("study/answers.sqlite"));
                Statement statement = database.createStatement()) {
            statement.execute("PRAGMA user_version = 3");
        }
        assertThat(workspace.refuse("export --study ~/study")).contains("schema 3", "later release");
        workspace.write("study/answers.sqlite", "anchor,closer,farther");
        assertThat(workspace.refuse("export --study ~/study")).contains("answers.sqlite", "backup");
    }
}
