package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static dev.opbn.datasets.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleTableTest {
    private static final String ANSWERS = "anchor,closer,farther,subject\na,b,c,1\na,c,b,2\nb,a,c,3\n";

    @TempDir
    Path folder;

    private Judgments read(String answers, String people, JudgmentOptions options) {
        Fixtures files = new Fixtures(folder);
        return files.judgments(answers, options.people(files.text("people.csv", people)));
    }

    @Test
    void itsColumnsJoinTheAnswersByAnnotator() {
        String people = "Group;Participant ID\nblind;2.0\nsighted;1\nblind;9\n";
        Judgments all = read(ANSWERS, people, JudgmentOptions.defaults().keepColumns(List.of("group")));
        Judgments.Column group = all.column("group").orElseThrow();
        assertThat(group.values()).containsExactly("sighted", "blind");
        assertThat(IntStream.range(0, 3).map(group::code)).containsExactly(0, 1, -1);
        assertThat(all.notes()).anyMatch(note -> note.contains("lacks 1 annotator") && note.contains("\"3\""));
        assertThat(rows(read(ANSWERS, people, JudgmentOptions.defaults().where("group", "blind"))))
                .containsExactly("a c b");
    }

    @Test
    void aTableThatCannotBeJoinedIsRefused() {
        JudgmentOptions group = JudgmentOptions.defaults().keepColumns(List.of("group"));
        assertRefused(() -> read(ANSWERS, "id,group\n1,x\n1,y\n", group), "line 3", "one row");
        assertRefused(() -> read(ANSWERS, "id,group\np1,x\n", group), "lists none", "\"1\"");
        assertRefused(
                () -> read("anchor,closer,farther,subject,group\na,b,c,1,y\n", "id,group\n1,x\n", group),
                "\"y\"",
                "\"x\"");
    }
}
