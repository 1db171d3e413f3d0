package dev.opbn.tools.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The options that say how to read judgments, and what {@code check} shows of the reading. */
class ReadingTest {
    private static final String TRIPLET = "\"1\" is more like \"2\" than like \"3\".";

    /** Each has two answers among rows that are none. */
    private record Export(String firstAnswer, String content) {}

    private static final Map<String, Export> EXPORTS = Map.of(
            "jspsych.csv", new Export(TRIPLET, """
                    "rt","stimulus","response","trial_type","trial_index","target","option1","option2"
                    "2100","<p>Welcome</p>","0","html-button-response","0","","",""
                    "null","<img src=""1.png"">","null","html-button-response","1","1","2","3"
                    "800","<img src=""1.png"">","1","html-button-response","2","1","3","2"
                    "900","<img src=""2.png"">","0","html-button-response","3","2","1","3"
                    """),
            "psychopy.csv", new Export(TRIPLET, """
                    top,stimL,stimR,trials.thisN,intro.keys,key_resp.keys,key_resp.rt,participant,
                    ,,,,space,,,p1,
                    1,2,3,0,,None,,p1,
                    1,3,2,1,,j,0.8,p1,
                    2,1,3,2,,f,0.9,p1,
                    """),
            "gorilla.csv", new Export(TRIPLET, """
                    Event Index,Participant Private ID,Response Type,Response,Reaction Time,Spreadsheet: top,Spreadsheet: left,Spreadsheet: right
                    1,77,,BEGIN,,,,
                    2,77,continue,,500,1,3,2
                    3,77,response,2,800,1,3,2
                    4,77,response,4,900,2,4,3
                    5,77,response,,900,2,1,3
                    END OF FILE
                    """),
            "mturk.csv", new Export(TRIPLET, """
                    "HITId","WorkerId","AssignmentStatus","Input.anchor","Input.left","Input.right","Answer.choice","Approve","Reject"
                    "h1","w1","Rejected","1","3","2","left"
                    "h1","w2","Approved","1","3","2","right"
                    "h2","w2","Submitted","2","1","3","left"
                    """),
            "triplet-tools.csv", new Export("\"oak\" is more like \"elm\" than like \"fern\".", """
                    head,winner,loser,worker_id,rt,Center,Left,Right,Answer,sampleAlg,sampleSet
                    2,0,1,7,700,fern,oak,elm,oak,check,NA
                    0,1,2,7,800,oak,fern,elm,elm,random,train
                    1,0,2,7,900,elm,oak,fern,oak,validation,test
                    """),
            "mlds-quadruples.csv", new Export("\"1\" and \"2\" are more alike than \"3\" and \"9\".", """
                    "","resp","S1","S2","S3","S4"
                    "1",1,1,2,3,9
                    "2",0,1,7,8,9
                    """),
            "mlds-triads.csv", new Export("\"2\" is more like \"1\" than like \"9\".", """
                    "","resp","S1","S2","S3"
                    "1",1,1,2,9
                    "2",0,1,8,9
                    """),
            "psiz.txt", new Export("\"1\" is most like \"2\", then \"3\", and less like \"4\", \"5\".", """
                    1.0e+00 2.0e+00 3.0e+00 4.0e+00 5.0e+00
                    2.0e+00 1.0e+00 3.0e+00 4.0e+00 nan
                    """));

    private Workspace workspace;

    @BeforeEach
    void makeWorkspace(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void theManualsRecipesReadEachToolsExport() throws IOException {
        List<String> recipes = Files.readString(Path.of("..", "docs", "formats.md"))
                .replaceAll("\\\\\\R", "")
                .lines()
                .filter(line -> line.startsWith("opbn check"))
                .toList();
        assertThat(recipes).hasSameSizeAs(EXPORTS.keySet());
        for (String recipe : recipes) {
            String[] words = Pattern.compile("'[^']*'|\\S+")
                    .matcher(recipe + " --json")
                    .results()
                    .skip(1)
                    .map(word -> word.group().replace("'", ""))
                    .toArray(String[]::new);
            Export export = EXPORTS.get(words[2]);
            words[2] = Files.writeString(workspace.path(words[2]), export.content())
                    .toString();
            Workspace.Result result = workspace.run(List.of(words));
            assertThat(result.code()).as(result.err()).isZero();
            JsonNode audit = result.json();
            assertThat(audit.get("firstRow").asText()).as(recipe).isEqualTo(export.firstAnswer());
            assertThat(audit.get("answers").asInt()).as(recipe).isEqualTo(2);
        }
    }

    @Test
    void aRefusalGivesTheOptionToPasteAndCheckShowsTheReading() throws IOException {
        workspace.write("a.csv", "probe,left,right,response,day", "a,b,c,1,2", "a,b,c,,2", "b,a,c,0,2", "b,a,c,late,2");
        String check = "check --judgments ~/a.csv --columns anchor=probe";
        assertThat(workspace.refuse(check)).contains("--choice-codes 0,1", "--choice-codes 1,0");
        assertThat(workspace.refuse(check + " --choice-codes 0,1")).contains("--missing late");
        assertThat(workspace
                        .succeed(check + " --choice-codes 0,1 --where response!=late")
                        .out())
                .contains(
                        "anchor = \"probe\"",
                        "choice = \"response\"",
                        "Ignored: \"day\"",
                        "1 row with no answer",
                        "\"a\" is more like \"c\" than like \"b\"");
        assertThat(workspace.refuse(check + " --where day")).contains("COLUMN=VALUE");
    }

    @ParameterizedTest
    @CsvSource({
        "triplet,80",
        "odd-one-out,80",
        "quadruplet,80",
        "ranking,80",
        "rating,80",
        "sort,80",
        "arrangement,80",
        "matrix,380"
    })
    void simulatedAnswersOfEveryKindReadBack(String kind, int answers) throws IOException {
        workspace.withTable().succeed("simulate --attributes ~/table.csv --count 40 --out ~/s.csv --kind " + kind);
        JsonNode audit = workspace
                .succeed("check --items ~/table.csv --judgments ~/s.csv --json")
                .json();
        assertThat(audit.get("answers").asInt()).isEqualTo(answers);
        assertThat(audit.get("warnings")).isEmpty();
    }

    @Test
    void aWorkbookMayHoldTheItemsAndTheAnswers() throws IOException {
        Files.copy(Path.of("src/test/resources/study.xlsx"), workspace.path("s.xlsx"));
        String check = "check --items ~/s.xlsx --judgments ~/s.xlsx";
        assertThat(workspace.refuse("check --items ~/s.xlsx")).contains("--sheet Items");
        workspace.succeed("check --items ~/s.xlsx --sheet Items");
        assertThat(workspace.refuse(check)).contains("--item-sheet Items");
        assertThat(workspace.refuse(check + " --item-sheet Items"))
                .contains("--sheet Sorts", "--columns item=@1,pile=J1..J3");
        assertThat(workspace
                        .succeed(check + " --item-sheet Items --sheet Sorts --columns item=@1,pile=J1..J3")
                        .out())
                .contains("free sorts", "3 annotators");
    }

    @Test
    void anEncodingHoldsForEveryTable() throws IOException {
        Files.writeString(workspace.path("i.csv"), "id;size\nécu;1\nsou;2\nlire;4", StandardCharsets.ISO_8859_1);
        Files.writeString(workspace.path("a.csv"), "anchor;closer;farther\nécu;sou;lire", StandardCharsets.ISO_8859_1);
        for (String command :
                List.of("check --items ~/i.csv --judgments ~/a.csv", "simulate --attributes ~/i.csv --out ~/o.csv")) {
            assertThat(workspace.refuse(command)).contains("--encoding windows-1252");
            workspace.succeed(command + " --encoding windows-1252");
        }
        assertThat(Files.readString(workspace.path("o.csv"))).contains("écu");
        assertThat(workspace.refuse("check --judgments ~/a.csv --encoding ansi"))
                .contains("no known encoding");
    }

    @Test
    void anUnknownOptionIsNoFileOfJudgments() throws IOException {
        workspace.write("a.csv", "anchor,closer,farther", "a,b,c");
        assertThat(workspace.refuse("check --judgments ~/a.csv --dimensionz 3"))
                .contains("--dimensionz")
                .doesNotContain("does not exist");
    }
}
