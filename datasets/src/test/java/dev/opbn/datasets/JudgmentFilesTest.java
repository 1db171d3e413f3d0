package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JudgmentFilesTest {
    private static final JudgmentOptions DEFAULTS = JudgmentOptions.defaults();

    @TempDir
    Path folder;

    private Fixtures files;

    @BeforeEach
    void makeFixtures() {
        files = new Fixtures(folder);
    }

    /** A slash ends a line. */
    private Judgments read(String lines) {
        return read(lines, DEFAULTS);
    }

    private Judgments read(String lines, JudgmentOptions options) {
        return files.judgments(lines.replace('/', '\n'), options);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anchor,closer,farther/1,2,3/3,1,2",
                "Negative,time,ANCHOR,Positive/3,0.5,1,2/2,0.7,3,1",
                "anchor,near,far/1,2,3/3,1,2",
                "head,winner,loser/1,2,3/3,1,2",
                "anchor,left,right,choice/1,2,3,Left/3,2,1,right",
                "response,anchor,left,right/left,1,2,3/right,3,2,1",
                "head,left,right,winner/1,3,2,2/3,1,2,1",
                "Center,Left,Right,Answer/1,3,2,2/3,1,2,1",
                "head,left,right,winner,loser,head_filename,left_filename,right_filename,winner_filename/7,8,9,9,8,1,3,2,2/8,9,7,7,9,3,2,1,1",
                "anchor,left,right,response/1,2,3,True/3,2,1,false",
                "anchor,left,right,response/1,2,3,1/1,2,4,0/3,2,1,-1.0",
                "1,2,3/3,1,2",
                "  1   2   3/  3   1   2/",
                "Study 4/1;2;3;/3;1;2;",
                "1.0000000e+00 2.0000000e+00 3.0000000e+00/3.0000000e+00 1.0000000e+00 2.0000000e+00",
                "# anchor closer farther/1 2 3/3 1 2",
                "\uFEFFsep=;\r/Pilot; May\r/\r/anchor; closer; farther\r/;;\r/ \"1\" ;2 ;3\r/3;1;2\r/",
                "anchor\tcloser\tfarther\r1\t2\t3\r3\t1\t2\r"
            })
    void readsEveryLayoutToTheSameRows(String lines) {
        assertThat(Fixtures.rows(read(lines))).containsExactly("1 2 3", "3 1 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b,odd/1,2,3",
                "odd,this,that,annotator/3,1,2,ann",
                "item1,item2,item3,odd/1,3,2,3",
                "image1,image2,image3,choice,RT/3,1,2,1,950"
            })
    void readsAnOddOneOutAsATrialOfTwoRows(String lines) {
        Judgments judgments = read(lines);
        assertThat(Fixtures.rows(judgments)).containsExactly("1 2 3", "2 1 3");
        assertThat(judgments.trial(0)).isNotNegative().isEqualTo(judgments.trial(1));
        assertThat(judgments.sentence(0)).startsWith("\"3\" is the odd one out");
    }

    @Test
    void saysHowItReadBareColumnsAndTakesAnotherOrder() {
        assertThat(read("1 2 3").notes()).singleElement().asString().contains("anchor, closer, farther", "`columns`");
        JudgmentOptions reversed = DEFAULTS.columns(List.of("anchor", "farther", "closer"));
        assertThat(Fixtures.rows(read("1 2 3", reversed))).containsExactly("1 3 2");
        assertThat(Fixtures.rows(read("ref,x,y/1,2,3", reversed))).containsExactly("1 3 2");
        assertThat(Fixtures.rows(read("1 2 3", DEFAULTS.columns(List.of("odd", "a", "b")))))
                .containsExactly("2 3 1", "3 2 1");
        assertRefused(() -> read("1 2 3", DEFAULTS.columns(List.of("x", "y", "z"))), "`columns(\"x\", \"y\", \"z\")`");
    }

    @Test
    void readsAnArrayOfWholeNumbers() {
        Path file = files.file("t.npy", Fixtures.npy("<f8", false, "2, 3", Fixtures.doubles(0, 1, 2, 2, 0, 1)));
        assertThat(Fixtures.rows(Judgments.read(file))).containsExactly("0 1 2", "2 0 1");
        files.file("t.npy", Fixtures.npy("<f8", false, "1, 3", Fixtures.doubles(0, 1.5, 2)));
        assertRefused(() -> Judgments.read(file), "t.npy, row 0", "1.5");
        files.file("t.npy", Fixtures.npy("<f8", false, "1, 2", Fixtures.doubles(0, 1)));
        assertRefused(() -> Judgments.read(file), "2 columns");
    }

    @Test
    void keepsCountsRepeatsAndContradictions() {
        Judgments judgments = read("anchor,closer,farther,count/7,007,b,3/7,007,b,1/7,b,007,2E+00");
        assertThat(Fixtures.rows(judgments)).containsExactly("7 007 b x3", "7 007 b", "7 b 007 x2");
        assertThat(judgments.votes()).isEqualTo(6);
        assertThat(Fixtures.rows(read("anchor,left,right,response/a,b,c,-4"))).containsExactly("a c b x4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"annotator", "puid", "Participant ID", "Participant.ID", "worker_id", "subject_id"})
    void findsTheAnnotator(String name) {
        Judgments judgments = read("anchor,closer,farther," + name + "/a,b,c,ann/a,b,c,");
        assertThat(judgments.annotators()).containsExactly("ann");
        assertThat(judgments.annotator(1)).isEqualTo(-1);
        assertThat(judgments.column("Annotator").orElseThrow().code(0)).isZero();
    }

    @Test
    void joinsFilesAndNamesTheirQuestions() {
        Judgments judgments = Judgments.read(
                List.of(
                        new Judgments.Source(files.text("a.txt", "x y z"), "style"),
                        new Judgments.Source(
                                files.text(
                                        "b.csv", "question,anchor,closer,farther,Set\nsize,z,w,x,Test\n,x,y,w,Train"),
                                null)),
                DEFAULTS.keepColumns(List.of("set")));
        assertThat(judgments.questions()).containsExactly("style", "size", Judgments.DEFAULT_QUESTION);
        assertThat(judgments.sentence(1)).isEqualTo("In size, \"z\" is more like \"w\" than like \"x\".");
        assertThat(Fixtures.rows(judgments.splitWhere("SET", "test").heldOut())).containsExactly("z w x");
        assertRefused(() -> judgments.splitWhere("set", "dev"), "No row", "\"Test\", \"Train\"");
        assertRefused(() -> read("a b c", DEFAULTS.keepColumns(List.of("set"))), "no column \"set\"");
    }

    @Test
    void skipsAndCountsRowsThatSayNothing() {
        Judgments judgments = read("anchor,left,right,choice/a,a,b,b/a,b,b,b/a,b,c,/a,b,c,d" + "/a,b,c,b".repeat(60));
        assertThat(judgments.size()).isEqualTo(60);
        assertThat(judgments.ids()).containsExactly("a", "b", "c");
        assertThat(String.join(" ", judgments.notes()))
                .contains(
                        "2 rows naming an item twice",
                        "line 2",
                        "1 row with no answer",
                        "1 row whose choice is neither candidate");
    }

    @Test
    void pointsToAnUnknownId() {
        Judgments judgments = read("anchor,closer,farther/oak,elm,ash/oak,birhc,ash");
        assertRefused(
                () -> judgments.over(Ids.of(List.of("oak.png", "elm.png", "ash.png", "birch.png"))),
                "votes.csv, line 3",
                "\"birhc\"",
                "\"birch.png\"");
    }

    @Test
    void offersAndTakesCountingFromOne() {
        Ids rows = Ids.of(List.of("0", "1", "2"));
        assertRefused(() -> read("1 2 3").over(rows), "line 1", "`oneBased`");
        assertThat(Fixtures.rows(read("1 2 3", DEFAULTS.oneBased(true)).over(rows)))
                .containsExactly("0 1 2");
        assertRefused(() -> read("1 2 3/0 1 2", DEFAULTS.oneBased(true)), "line 2", "Leave out `oneBased`");
    }

    @Test
    void namesNumbersFromAList() {
        JudgmentOptions named = DEFAULTS.ids(files.text("ids.txt", "oak\nelm\nash\n"));
        assertThat(Fixtures.rows(read("2 0 1", named))).containsExactly("ash oak elm");
        assertThat(Fixtures.rows(read("3 1 2", named.oneBased(true)))).containsExactly("ash oak elm");
        assertThat(Fixtures.rows(read("ash oak elm", named))).containsExactly("ash oak elm");
        assertRefused(() -> read("3 1 2", named), "line 1", "`oneBased`");
    }

    @Test
    void decodesByTheByteOrderMarkAndGuessesNothing() {
        String content = "anchor,closer,farther\né,b,c\n";
        Path file = files.file("a.csv", content.getBytes(StandardCharsets.UTF_16));
        assertThat(Fixtures.rows(Judgments.read(file))).containsExactly("é b c");
        files.file("a.csv", Fixtures.latin1(content));
        assertRefused(() -> Judgments.read(file), "line 2", "`encoding(\"windows-1252\")`");
        assertThat(new Follower(true).read(List.of(file)).map(Fixtures::rows)).contains(List.of("é b c"));
        Path items = files.file("items.csv", Fixtures.latin1("id;size\né;1,5"));
        assertThat(Items.read(items, ItemOptions.defaults().encoding(StandardCharsets.ISO_8859_1))
                        .ids())
                .containsExactly("é");
        files.file("a.csv", content.getBytes(StandardCharsets.UTF_16LE));
        assertRefused(() -> Judgments.read(file), "line 1", "Save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /                                            | votes  | empty
            anchor,closer,farther                        | votes  | no judgments
            anchor,closer,farther/a,b,c/a,b              | line 3 | 2 cells
            anchor,closer,farther/a,,c                   | line 2 | 1 row with no answer
            1,2/1,2,3/3,2,1                              | line 1 | 2 cells
            1,2,3,4                                      | line 1 | 4 columns
            anchor,left,right/a,b,c                      | line 1 | no known layout
            x,y,z/1,2,3                                  | line 1 | do not show what kind
            anchor,closer,farther,Closer/a,b,c,d         | votes  | two columns
            anchor,left,right,choice/a,b,c,1             | line 2 | neither
            anchor,left,right,response/a,b,c,d           | line 2 | choice
            image1,image2,image3,choice/7,8,9,5          | line 2 | position
            anchor,closer,farther,count/a,b,c,-1         | line 2 | whole number
            anchor,closer,farther,count/a,b,c,1.5        | line 2 | whole number
            anchor,closer,farther,count/a,b,c,2000000    | line 2 | limit is 1,000,000
            anchor,closer,farther,note/a,b,c,"hm/a,b,d,/ | line 1 | never closed
            """)
    void refusesWithThePlaceAndTheCause(String lines, String place, String cause) {
        assertRefused(() -> read(lines), "votes.csv", place, cause);
    }

    @Test
    void doesNotTakeAnUnknownHeaderForThreeItems() {
        assertRefused(
                () -> read("query,same,other" + "/oak,elm,ash/elm,ash,oak".repeat(15)), "line 1", "no known layout");
    }

    @Test
    void readsCandidates() {
        Candidates candidates =
                Candidates.read(files.text("c.csv", "Right;Left;Anchor;question\nc;b;a;size\na;a;b;\nd;b;a;\n"));
        assertThat(candidates.size()).isEqualTo(2);
        assertThat(List.of(candidates.anchor(1), candidates.left(1), candidates.right(1)))
                .containsExactly("a", "b", "d");
        assertThat(candidates.question(0)).contains("size");
        assertThat(candidates.question(1)).isEmpty();
        assertThat(candidates.place(1)).endsWith("c.csv, line 4");
        assertRefused(() -> Candidates.read(files.text("c.csv", "anchor,left\na,b\n")), "anchor,left,right");
    }
}
