package dev.opbn.tools.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputsTest {
    private static final String SIMULATE = "simulate --attributes ~/table.csv --question x --count 5 --out ~/";

    @TempDir
    Path folder;

    @Test
    void noPartOfAStudyIsWrittenOver() throws IOException {
        Workspace work = new Workspace(folder).withTable();
        Path stored = Path.of("src/test/resources/dev/opbn/tools/collect/schema-1/triplets/study/answers.sqlite");
        Files.copy(stored, work.path("answers.sqlite"));
        work.write("study.toml", "task = 'triplet'");
        assertThat(work.refuse(SIMULATE + "answers.sqlite")).contains("holds a database");
        assertThat(work.refuse(SIMULATE + "answers.sqlite-wal")).contains("holds a database");
        assertThat(work.refuse(SIMULATE + "study.toml")).contains("a study's design");
        assertThat(work.path("answers.sqlite")).hasSameBinaryContentAs(stored);
    }

    @Test
    void theDraftOfAKilledRunGoesWithTheNextWrite() throws IOException {
        Workspace work = new Workspace(folder).withTable();
        String draft = ".opbn-3f2b8c1e-1111-4222-8333-abcdefabcdef.tmp";
        work.write(draft, "half a table");
        work.write(".opbn-notes.tmp", "the user's own");
        work.succeed(SIMULATE + "simulated.csv");
        assertThat(work.path(draft)).doesNotExist();
        assertThat(work.path(".opbn-notes.tmp")).exists();
    }
}
