package dev.opbn.datasets;

import static dev.opbn.datasets.Fixtures.assertRefused;
import static dev.opbn.datasets.Fixtures.rows;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Triplets as experiment software writes them, and the options that say how to read them. */
class ExportedFilesTest {
    private static final JudgmentOptions DEFAULTS = JudgmentOptions.defaults();

    @TempDir
    Path folder;

    private Judgments read(String lines) {
        return read(lines, DEFAULTS);
    }

    private Judgments read(String lines, JudgmentOptions options) {
        return new Fixtures(folder).judgments(lines, options);
    }

    private static JudgmentOptions columns(String... entries) {
        return DEFAULTS.columns(List.of(entries));
    }

    @ParameterizedTest
    @CsvSource({"response,0,1", "response,1,0", "choice,1,2", "response,2.0,1.0", "choice,f,j", "response,37,39"})
    void codesForTheSidesAreRefusedUntilTheyAreGiven(String column, String left, String right) {
        String lines = "anchor,left,right,%s\na,b,c,%s\na,c,d,%s\nb,c,d,null".formatted(column, left, right);
        assertRefused(() -> read(lines), "line 2", "`choiceCodes(");
        assertThat(rows(read(lines, DEFAULTS.choiceCodes(left, right)))).containsExactly("a b c", "a d c");
        assertThat(rows(read(lines, DEFAULTS.choiceCodes(right, left)))).containsExactly("a c b", "a c d");
    }

    @Test
    void theRefusalSaysHowToHaveCounts() {
        String lines = "anchor,left,right,response\na,b,c,2\na,c,d,1";
        assertRefused(() -> read(lines), "`choiceCodes(\"counts\")`");
        assertThat(rows(read(lines, DEFAULTS.choiceCodes("counts")))).containsExactly("a b c x2", "a c d");
    }

    @Test
    void answersOnOneSideGetAWarning() {
        String header = "anchor,left,right,response";
        assertThat(read(header + "\na,b,c,right".repeat(30)).files().get(0).warnings())
                .singleElement()
                .asString()
                .contains("30 of 30 chose the right");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "anchor,left,right,response\n4,6,5,5\n5,4,6,4",
                "anchor,left,right,response\n4,6,5,5.0\n5,4,6,4.0",
                "head,winner,loser,Center,Left,Right,Answer\n0,1,2,4,6,5,5\n1,0,2,5,4,6,4",
                "head,won,loser,Center,Left,Right,Answer\n0,1,2,4,6,5,5\n1,0,2,5,4,6,4",
                "target_center,target_left,target_right,target_winner\n4,6,5,5\n5,4,6,4",
                "anchor,closer,farther\n4,5.0,6.0\n5,4.0,6.0\n6,,",
                "anchor,closer,farther\n4,5,6\n6,NA,NA\nNA,NA,NA\n5,4,6",
                "screen,anchor,left,right,choice\nwelcome,,,,\n,4,6,5,right\n,6,4,5,None\n,5,4,6,left\nEND OF FILE",
                "\"anchor\" \"closer\" \"farther\"\n\"1\" 4 5 6\n\"2\" 5 4 6",
                "# anchor farther closer\n4 6 5\n5 6 4",
                "# anchor,closer,farther\n4.0e+00,5.0e+00,6.0e+00\n5.0e+00,4.0e+00,6.0e+00",
                "anchor,closer,farther,Approve,Reject\n4,5,6\n5,4,6"
            })
    void exportsGiveTheirTrueAnswers(String lines) {
        assertThat(rows(read(lines))).containsExactly("4 5 6", "5 4 6");
    }

    @Test
    void aChoiceMayBeAFileNameWhereTheCandidatesArePaths() {
        assertThat(rows(read("anchor,left,right,choice\ni/a.png,i/b.png,i/c.png,c.png")))
                .containsExactly("i/a.png i/c.png i/b.png");
    }

    @Test
    void salmonsNamesAreMendedFromItsHtml() {
        String header =
                "head_filename,left_filename,right_filename,winner_filename,head_html,left_html,right_html,winner_html";
        String html =
                ",<img src='/t/red hat.png' />,<img src='/t/red cap.png' />,<img src='/t/dog.png' />,<img src='/t/red cap.png' />";
        assertThat(read(header + "\nre,re,dog.png,re" + html).ids())
                .containsExactly("red hat.png", "red cap.png", "dog.png");
    }

    @Test
    void rivalColumnsAreNamedAndThenChosenBetween() {
        String lines = "anchor,left,right,Response,ANSWER\na,b,c,right,left\nb,a,c,left,left";
        assertRefused(() -> read(lines), "`columns(\"choice=Response\")`", "`columns(\"choice=ANSWER\")`");
        assertThat(rows(read(lines, columns("choice=Response")))).containsExactly("a c b", "b a c");
    }

    @Test
    void anIgnoredResponseIsRefusedUntilItIsSetAside() {
        String lines = "anchor,positive,negative,key_resp.keys,response_type\na,b,c,f,x\nb,c,a,j,y";
        assertRefused(() -> read(lines), "\"key_resp.keys\" looks like the person's choice", "ignore=key_resp.keys");
        assertThat(rows(read(lines, columns("ignore=key_resp.keys")))).containsExactly("a b c", "b c a");
    }

    @Test
    void aFileGivenTwiceIsRefusedButARetestIsNot() {
        Fixtures files = new Fixtures(folder);
        String trials = IntStream.range(0, 30)
                .mapToObj(i -> "\np1,a,b" + i + ",c")
                .collect(Collectors.joining("", "annotator,anchor,closer,farther", ""));
        Path first = files.text("first.csv", trials);
        assertRefused(() -> Judgments.read(first, first), "repeats answers of", "`dropDuplicates`");
        assertThat(Judgments.read(first, files.text("retest.csv", trials.replace("b7,c", "c,b7")))
                        .size())
                .isEqualTo(60);
    }

    @Test
    void amongWordsTwoSpellingsOfANumberGetANote() {
        assertThat(read("anchor,closer,farther\nfig,2,yam\nyam,2.0,fig").notes())
                .singleElement()
                .asString()
                .contains("\"2.0\" and \"2\" were read as one");
        assertThat(read("anchor,closer,farther\nfig,kale,yam\nyam,kale,Fig").notes())
                .singleElement()
                .asString()
                .contains("\"fig\" and \"Fig\"");
    }

    @Test
    void namedColumnsOverrideTheHeaderOrAreRefused() {
        String lines = "anchor,closer,farther,who,day\na,b,c,p1,2";
        Judgments swapped = read(lines, columns("closer=farther", "farther=closer", "annotator=who"));
        assertThat(rows(swapped)).containsExactly("a c b");
        assertThat(swapped.files().get(0).roles())
                .isEqualTo(Map.of("anchor", "anchor", "closer", "farther", "farther", "closer", "annotator", "who"));
        assertThat(swapped.files().get(0).ignored()).containsExactly("day");
        assertRefused(() -> read(lines, columns("anchor=probe")), "no column \"probe\"");
        assertRefused(() -> read(lines, columns("choice=day")), "no known layout");
        assertRefused(() -> columns("probe=anchor"), "\"probe\" is no role");
        assertRefused(() -> columns("anchor=probe", "closer"), "role=name");
    }

    @Test
    void listedColumnsCountForMoreThanAComment() {
        assertThat(rows(read("# anchor closer farther\n4 5 6", columns("anchor", "farther", "closer"))))
                .containsExactly("4 6 5");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0,1,2", "reference,chosen,other", "V1,V2,V3", "# ref neg pos"})
    void anUnknownHeaderIsNoAnswer(String header) {
        assertRefused(() -> read(header + "\n4,5,6\n5,4,6"), "line 1", "`columns");
    }

    @Test
    void conditionsKeepAndLeaveOutRows() {
        String lines =
                "anchor,left,right,choice,phase,block\na,b,c,left,test,1\nb,a,c,?,practice,1\nc,a,b,left,test,2.0";
        assertThat(rows(read(lines, DEFAULTS.where("Phase", "test")))).containsExactly("a b c", "c a b");
        Judgments one = read(lines, DEFAULTS.whereNot("phase", "practice").where("block", "2"));
        assertThat(rows(one)).containsExactly("c a b");
        assertThat(one.notes()).singleElement().asString().contains("2 rows as asked");
        assertRefused(() -> read(lines, DEFAULTS.where("fase", "test").whereNot("choice", "?")), "no column \"fase\"");
        assertRefused(() -> read(lines, DEFAULTS.where("phase", "tset")), "\"tset\"", "\"test\", \"practice\"");
    }

    @Test
    void spellingsOfOneNameAreOne() {
        Judgments judgments = read(
                "anchor,closer,farther,question,annotator\ncafé,x/b,007,é,José\ncafe\u0301,x\\b,7,e\u0301,Jose\u0301\n7,007,café,é,NA");
        assertThat(judgments.ids()).containsExactly("café", "x/b", "007", "7");
        assertThat(judgments.questions()).containsExactly("é");
        assertThat(judgments.annotators()).containsExactly("José");
    }

    @Test
    void namesThatDifferInCaseStayTwoWithANote() {
        assertThat(read("anchor,closer,farther,annotator\na,b,c,p1\na,b,c,P1").notes())
                .singleElement()
                .asString()
                .contains("\"p1\" and \"P1\"", "two annotators");
    }

    @Test
    void itemsMayReallyBeCalledNaOrTwoPointZero() {
        assertThat(rows(read("anchor,closer,farther\nNA,b,c\nb,NA,c"))).containsExactly("NA b c", "b NA c");
        JudgmentOptions known = DEFAULTS.knownIds(Ids.of(List.of("1", "2", "2.0", "NA")));
        assertThat(rows(read("anchor,closer,farther\n1,2,NA\n1,2.0,NA", known))).containsExactly("1 2 NA", "1 2.0 NA");
    }

    @Test
    void aLongerPathNamesTheItemThatItEndsIn() {
        Ids items = Ids.of(List.of("a.png", "b.png", "c.png"));
        assertThat(rows(read("anchor,closer,farther\nimg/a.png,img\\b.png,/x/c.png")
                        .over(items)))
                .containsExactly("a.png b.png c.png");
        assertRefused(
                () -> read("anchor,closer,farther\ncats/a.png,dogs/a.png,c.png").over(items), "both");
    }

    @Test
    void aZipMustHoldOneTable() {
        byte[] table = "anchor,closer,farther\na,b,c".getBytes(StandardCharsets.UTF_8);
        Fixtures files = new Fixtures(folder);
        Path one = files.file("one.zip", Fixtures.zip(Map.of("t.csv", table, "__MACOSX/._t.csv", new byte[1])));
        assertThat(rows(Judgments.read(one))).containsExactly("a b c");
        Path two = files.file("two.zip", Fixtures.zip(Map.of("t.csv", table, "u.csv", table)));
        assertRefused(() -> Judgments.read(two), "\"t.csv\", \"u.csv\"");
    }

    @Test
    void catchTrialsTimesAndSidesAreKept() {
        Judgments judgments = read(
                "anchor,left,right,choice,rt,annotator\na,b,c,right,950,p1\na,b,a,right,1,p1\na,a,b,right,1,p2",
                DEFAULTS.keepConduct(true));
        assertThat(judgments.catchTrials()).containsExactly(new CatchTrial("p1", true), new CatchTrial("p2", false));
        assertThat(judgments.responseTime(0)).isEqualTo(950);
        assertThat(judgments.side(0)).isOne();
    }
}
