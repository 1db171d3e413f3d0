package dev.opbn.tools.cli.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class OptionFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --x "data\\new\\train.csv"     | --x;data\\new\\train.csv
            --x data\\new\\train.csv       | --x;data\\new\\train.csv
            --x "\\\\server\\my share"     | --x;\\\\server\\my share
            --x "C:\\my photos\\" --y 'b'  | --x;C:\\my photos\\;--y;b
            --x="a b" --y='c # d' # e      | --x=a b;--y=c # d
            --x=style="a b.csv"            | --x=style=a b.csv
            --x O'Brien.csv                | --x;O'Brien.csv
            """)
    void pathsSurvive(String line, String words) {
        assertThat(OptionFiles.words(line)).containsExactly(words.split(";"));
    }

    @Test
    void filesWrittenForPicocliReadAsTheyDid() throws IOException {
        Path escaped = Files.writeString(folder.resolve("a.args"), """
                --x "C:\\\\my data\\\\new" "say \\"it\\"" '' @@at # note
                --steps 300# no space
                """);
        for (Path file : List.of(escaped, Path.of("recipes/yale.args"), Path.of("recipes/mnist.args"))) {
            List<String> released = new CommandLine(CommandSpec.create())
                    .setUnmatchedArgumentsAllowed(true)
                    .parseArgs("@" + file)
                    .expandedArgs();
            assertThat(new OptionFiles(UnaryOperator.identity()).expand(List.of("@" + file)))
                    .isNotEmpty()
                    .isEqualTo(released);
        }
    }

    @Test
    void aByteOrderMarkIsDroppedAndAFileMayNameOthers() throws IOException {
        Workspace workspace = new Workspace(folder).withTable();
        workspace.write("inner.args", "\uFEFF--judgments \"" + workspace.path("answers.csv") + "\"");
        workspace.write("outer.args", "@" + workspace.path("inner.args"), "@" + workspace.path("outer.args"));
        assertThat(workspace.succeed("check @~/outer.args").out()).contains("300 answers");
        assertThat(workspace.refuse("train @~/outer.args --out ~/inner.args")).contains("would destroy");
    }

    @Test
    void aRepeatedOptionNeverReplacesTheFirstInSilence() throws IOException {
        Workspace workspace = new Workspace(folder).withTable();
        String simulate = "simulate --attributes ~/table.csv --question x --count 5 --out ~/a.csv";
        assertThat(workspace.refuse(simulate + " --attributes ~/answers.csv")).contains("--attributes takes one value");
        assertThat(workspace.succeed(simulate + " --count 7").err())
                .contains("--count takes one value", "\"5\", \"7\"");
        assertThat(workspace.read("a.csv")).hasSize(8);

        workspace.write("a.args", "--items missing.csv");
        assertThat(workspace
                        .succeed("check @~/a.args --items ~/table.csv --judgments ~/answers.csv")
                        .err())
                .contains("The last is used");
    }

    @Test
    void anotherEncodingIsNamed() throws IOException {
        Files.writeString(folder.resolve("a.args"), "--json", StandardCharsets.UTF_16);
        assertThat(new Workspace(folder).refuse("check @~/a.args")).contains("a.args", "UTF-8");
    }
}
