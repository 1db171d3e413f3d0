package dev.opbn.tools.collect;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.tools.collect.folder.FolderLock;
import dev.opbn.tools.collect.folder.StudyFolder;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A command that is wrongly not refused would serve for ever. */
@Timeout(300)
class StudyFolderTest extends StudyFixture {
    private static final String COLLECT = "collect --study ~/study --port 0 ";

    @Test
    void aBadStartLeavesNoHalfMadeStudy() throws IOException {
        workspace.write("two.txt", "a", "b");
        workspace.write("list.csv", "anchor,left,right", "w0,w1,w2", "w0,w1,x9");
        workspace.write("bare.csv", "w0,w1,w2", "w3,w4,w5");
        workspace.withImages().write("items/zz.png", "no image");
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Map.ofEntries(
                            Map.entry(WORDS + "--port " + taken.getLocalPort(), "port " + taken.getLocalPort()),
                            Map.entry("--items ~/two.txt", "too few items"),
                            Map.entry(WORDS + "--task ranking --options 12", "shows 13"),
                            Map.entry("--items ~/items", "zz.png"),
                            Map.entry("--items ~/list.csv", "no column named text"),
                            Map.entry(WORDS + "--trials 0", "--trials must be a whole number from 1"),
                            Map.entry(WORDS + "--task triplets", "--task must be one of \"triplet\""),
                            Map.entry(WORDS + "--question style", "The prompt in --question needs a value"),
                            Map.entry(WORDS + "--ranked 3", "--task ranking"),
                            Map.entry(WORDS + "--pile a --pile b", "--task sort"),
                            Map.entry(WORDS + "--task sort --pile a", "--pile must be a list of two or more"),
                            Map.entry(WORDS + "--task sort --catch 1", "--catch must be 0"),
                            Map.entry(WORDS + "--sampling fixed", "--list"),
                            Map.entry(WORDS + "--list ~/list.csv", "line 3: Unknown id \"x9\""),
                            Map.entry(WORDS + "--task odd-one-out --list ~/bare.csv", "its header must have"),
                            Map.entry("--trials 5", "Give --items"))
                    .forEach((flags, message) -> {
                        assertThat(workspace.refuse(COLLECT + flags)).contains(message);
                        assertThat(workspace.path("study")).doesNotExist();
                    });
        }
    }

    @Test
    void aTypoInTheDesignIsNamedWithItsLine() throws IOException {
        Files.createDirectory(workspace.path("study"));
        Map<String, String> typos = Map.of(
                "trails = 5",
                "\"trails\" is not known",
                "trials = \"5\"",
                "\"trials\" must be a whole number",
                "trials = 5 5",
                "name = value",
                "sampling = \"adaptiv\"",
                "\"adaptive\"",
                "language = \"German\"",
                "language's code",
                "words.strat = \"Los\"",
                "\"strat\" is not known",
                "words.length = \"{n} Seiten\"",
                "{count}",
                "test_share = 10",
                "from 0 to 1",
                "completion_url = \"javascript:go()\"",
                "https://",
                "questions = [{ name = \"a\", promt = \"b\" }]",
                "\"promt\" is not known");
        for (Map.Entry<String, String> typo : typos.entrySet()) {
            workspace.write("study/study.toml", "title = \"T\"", "completion_code = \"C\"", typo.getKey());
            assertThat(workspace.refuse(COLLECT + WORDS)).contains("study.toml, line 3", typo.getValue());
            assertThat(workspace.path("study").toFile().list()).containsExactly("study.toml");
        }
        workspace.write("study/study.toml", "\uFEFFtitle = \"T\"\r", "completion_code = \"C\"\r", "trials = 2\r");
        assertThat(study.serve(WORDS).finish("p", StudyClient::firstOptions)).hasSize(2);
    }

    @Test
    void aSecondServerIsRefused() throws IOException {
        study.serve(BARE);
        FolderLock first = FolderLock.acquire(new StudyFolder(workspace.path("study")));
        try (first) {
            assertThat(workspace.refuse(COLLECT)).contains("is being served already");
        }
    }

    @Test
    void theCommandThatMadeAStudyServesItAgainButNoFlagIsIgnored() throws IOException {
        String flags = BARE + "--trials 5 --question é\"\\$1=Why?";
        JsonNode trial = study.serve(flags).next("p");
        assertThat(study.serve(flags).next("p")).isEqualTo(trial);
        study.close();
        workspace.write("others.txt", "a", "b", "c");
        assertThat(workspace.refuse(COLLECT + "--trials 6")).contains("--trials", "study.toml");
        assertThat(workspace.refuse(COLLECT + "--question a=b")).contains("--question");
        assertThat(workspace.refuse(COLLECT + "--items ~/others.txt")).contains("other items");
    }

    @Test
    void whatStoredAnswersMeanCannotChangeButTheRestCan() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 3 --question style=Closer?");
        client.answer("early", client.next("early"), StudyClient.choice(List.of(0)));
        study.close();
        Path toml = workspace.path("study/study.toml");
        String original = Files.readString(toml);
        for (String[] edit : new String[][] {
            {"Closer?", "Farther?"}, {"\"style\"", "\"colour\""}, {"task = \"triplet\"", "task = \"rating\""}
        }) {
            Files.writeString(toml, original.replace(edit[0], edit[1]));
            assertThat(workspace.refuse(COLLECT)).contains("would change what answers mean");
        }

        Files.writeString(toml, original.replace("questions = [", "questions = [{ name = \"b\", prompt = \"B?\" },"));
        study.set("trials", "6");
        study.set("title", "\"New\"");
        study.serve("");
        assertThat(client.finish("early", StudyClient::firstOptions)).hasSize(2);
        assertThat(client.finish("late", StudyClient::firstOptions))
                .hasSize(6)
                .filteredOn(trial -> trial.path("prompt").asText().equals("B?"))
                .hasSize(3);

        study.close();
        workspace.write("study/items/texts.csv", "id,text");
        assertThat(workspace.refuse(COLLECT)).contains("texts.csv", "has changed");
    }

    @Test
    void beforeAnyAnswerAllMayChangeAndTheOldTrialIsWithdrawn() throws IOException {
        StudyClient client = study.serve(BARE + "--question style=Closer?");
        JsonNode old = client.next("p");
        Path toml = workspace.path("study/study.toml");
        Files.writeString(toml, Files.readString(toml).replace("\"style\"", "\"shape\""));
        study.set("task", "\"odd one out\"");
        study.serve("");
        client.answer("p", old, StudyClient.choice(List.of(0))).expect(404);
        client.answer("p", client.next("p"), StudyClient.choice(List.of(2))).expect(200);
        assertThat(study.export("").get(0)).containsEntry("question", "shape").containsKey("odd");
    }

    @Test
    void imagesAreServedUnderOpaqueNamesWithoutTheirMetadata() throws IOException {
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1500, 750, BufferedImage.TYPE_INT_RGB), "jpeg", plain);
        String comment = "\u00ff\u00fe\0\u000cPhotograph";
        String jpeg = new StringBuilder(plain.toString(StandardCharsets.ISO_8859_1))
                .insert(20, comment)
                .toString();
        Files.createDirectory(workspace.path("photos"));
        for (String name : List.of("tiger.jpg", "lion.jpg")) {
            Files.writeString(workspace.path("photos/" + name), jpeg, StandardCharsets.ISO_8859_1);
        }
        StudyClient client = study.serve("--items ~/photos --task rating --practice 0 --catch 0");
        JsonNode trial = client.next("p");
        assertThat(trial.toString()).doesNotContain("tiger", "lion");
        assertThat(trial.path("preload")).containsExactlyInAnyOrderElementsOf(trial.path("options"));
        StudyClient.Response image = client.get(trial.at("/options/0").asText().substring(1));
        assertThat(image.expect(200).text()).doesNotContain("Photograph");
        BufferedImage shown = ImageIO.read(new ByteArrayInputStream(image.http().body()));
        assertThat(List.of(shown.getWidth(), shown.getHeight())).containsExactly(1024, 512);
        client.get("items/tiger.jpg").expect(404);
    }

    @Test
    void aZipCannotPutAnItemOutsideTheStudy() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(workspace.path("photos.zip")))) {
            for (String name : List.of("a.png", "b.png", "../../../out.png")) {
                zip.putNextEntry(new ZipEntry(name));
                ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png", zip);
            }
        }
        assertThat(workspace.refuse(COLLECT + "--items ~/photos.zip")).contains("out.png");
        assertThat(workspace.path("out.png")).doesNotExist();
    }

    @Test
    void anAnswerFromAheadOfARestoredBackupIsRefused() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 3");
        JsonNode first = client.next("p");
        study.export("--backup ~/copy");
        client.answer("p", first, StudyClient.choice(List.of(0))).expect(200);
        JsonNode second = client.next("p");
        study.close();
        Files.move(workspace.path("study"), workspace.path("lost"));
        Files.move(workspace.path("copy"), workspace.path("study"));
        study.serve("").answer("p", second, StudyClient.choice(List.of(0))).expect(404);
        assertThat(client.finish("p", StudyClient::firstOptions)).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"whole", "a byte", "the header", "the end"})
    void answersLostWithADamagedLogAreReportedAndTheLogIsKept(String damage) throws IOException {
        study.serve(BARE + "--trials 20").finish("p", StudyClient::firstOptions);
        // The files as a kill would leave them.
        Files.createDirectory(workspace.path("killed"));
        for (String file : List.of("answers.sqlite", "answers.sqlite-wal", "answers.sqlite-confirmed")) {
            Files.copy(workspace.path("study/" + file), workspace.path("killed/" + file));
        }
        Path file = workspace.path("killed/answers.sqlite-wal");
        byte[] log = Files.readAllBytes(file);
        switch (damage) {
            case "a byte" -> log[log.length / 2] ^= 1;
            case "the header" -> log[0] ^= 1;
            case "the end" -> log = Arrays.copyOf(log, log.length / 2);
            default -> {}
        }
        Files.write(file, log);
        for (int again = 0; again < 2; again++) {
            String said = workspace
                    .succeed("export --study ~/killed --out ~/answers.csv")
                    .err();
            int kept = Files.readAllLines(workspace.path("answers.csv")).size() - 1;
            assertThat(kept == 20).isEqualTo(damage.equals("whole"));
            assertThat(said.contains("20 had been confirmed, and the database held only the first " + kept))
                    .isEqualTo(kept < 20);
            assertThat(kept < 20 ? workspace.path("killed/damaged-" + kept + "-of-20/answers.sqlite-wal") : file)
                    .hasBinaryContent(log);
        }
    }

    @Test
    void aBackupOfARunningStudyRestores() throws IOException {
        StudyClient client = study.serve(BARE + "--trials 4");
        client.finish("done", StudyClient::firstOptions);
        JsonNode trial = client.next("busy");
        List<Map<String, String>> answers = study.export("--backup ~/copy#%41");
        assertThat(workspace.refuse("export --study ~/study --backup ~/copy#%41"))
                .contains("never replaces");

        study.close();
        Files.move(workspace.path("study"), workspace.path("lost"));
        Files.move(workspace.path("copy#%41"), workspace.path("study"));
        assertThat(study.serve("").next("busy")).isEqualTo(trial);
        assertThat(study.export("")).hasSize(4).isEqualTo(answers);
    }
}
