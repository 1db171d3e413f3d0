package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrangementsTest {
    @TempDir
    Path folder;

    private Judgments read(String lines) {
        return new Fixtures(folder).judgments(lines, JudgmentOptions.defaults());
    }

    @Test
    void rowsAndColumnsGiveTheSameArrangementsAndTheyReadBack() {
        Judgments rows =
                read("annotator,item,x,y\n1,a,0,0\n2,a,1,1\n1,b,3,4\n2,b,2,-1\n1,c,0,1.5\n2,c,5,5\n2,d,NA,NA\n1,d,9,9");
        assertThat(Fixtures.answers(rows))
                .containsExactly(
                        "ARRANGEMENT a b c d [[0.0, 0.0], [3.0, 4.0], [0.0, 1.5], [9.0, 9.0]] similarity 1",
                        "ARRANGEMENT a b c [[1.0, 1.0], [2.0, -1.0], [5.0, 5.0]] similarity 2");
        assertThat(Fixtures.answers(read(";X1;Y1;X2;Y2\na;0;0;1;1\nb;3;4;2;-1\nc;0;1,5;5;5\nd;9;9;;")))
                .isEqualTo(Fixtures.answers(rows));
        rows.write(folder.resolve("again.csv"));
        assertThat(Fixtures.answers(Judgments.read(folder.resolve("again.csv"))))
                .isEqualTo(Fixtures.answers(rows));
    }

    @Test
    void aThirdAxisTotalsAndStartingPlacesAreNotMisread() {
        assertRefused(() -> read("item,x,y,z\na,0,0,1\nb,1,2,3\nc,4,1,2"), "would leave out \"z\"");
        assertRefused(() -> read(",X1,Y1,X2,Y2\na,0,0,1,1\nb,1,2,3,3\nTotal,1,2,4,4"), "line 4", "totals");
        assertThat(read("item,x,y,start_x,start_y\na,0,0,1,1\nb,1,2,3,3\nc,4,1,2,2")
                        .size())
                .isOne();
    }
}
