package dev.opbn.tools.report;

import static dev.opbn.tools.report.Reports.OF_SHAPES;
import static dev.opbn.tools.report.Reports.SHAPES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import dev.opbn.tools.Main;
import dev.opbn.tools.Workspace;
import dev.opbn.tools.demo.shapes.Shapes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    @TempDir
    Path folder;

    private final StringWriter messages = new StringWriter();

    @BeforeEach
    void saveModel() {
        OF_SHAPES.save(folder.resolve("model.opbn"));
    }

    @Test
    void showsImagesSharperThanTheModelSeesThemAndOffersTheirFolders() throws IOException {
        for (String name : List.of("cats/a.png", "cats/b.png", "dogs/c.png")) {
            Path file = folder.resolve("items").resolve(name);
            Files.createDirectories(file.getParent());
            ImageIO.write(new BufferedImage(48, 48, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        }
        assertThat(report("--items", folder.resolve("items").toString())).isZero();

        assertThat(content().at("/thumbnails/tiles/0")).hasToString("[0,0,48,48]");
        assertThat(content().path("labels"))
                .hasToString("[{\"name\":\"folder\",\"values\":[\"cats\",\"cats\",\"dogs\"]}]");
    }

    @Test
    void labelsMayNameImagesWithoutTheirExtensionAndLeaveSomeOut() throws IOException {
        assertThat(report(
                        "--labels",
                        write("labels.csv", "ID;maker\nitem-0002;Aalto\nstranger;Eames\n"),
                        "--show-column",
                        "maker"))
                .isZero();

        JsonNode label = content().at("/labels/0");
        assertThat(label.path("name").asText()).isEqualTo("maker");
        assertThat(label.path("values").valueStream().map(JsonNode::asText))
                .hasSize(SHAPES.items().size())
                .startsWith("", "", "Aalto", "");
        assertThat(messages.toString()).contains("--labels names 1 of the 100 items. It lacks \"item-0000.png\"");
    }

    @Test
    void itemsThatLendLittleGetANoteAndThoseThatLendNothingAnError() throws IOException {
        Reports.ofNoise(0).save(folder.resolve("model.opbn"));
        assertThat(report("--items", write("few.csv", "id,x\ni1,1\ni2,2\nj3,3\n")))
                .isZero();
        assertThat(messages.toString()).contains("--items names 2 of the 10 items");
        assertThat(report("--items", write("none.csv", "id,x\nj1,1\nj2,2\n"))).isEqualTo(2);
        assertThat(messages.toString()).contains("No id in --items names one of the items. It has \"j1\"");
    }

    @Test
    void neighboursAreThoseOfTheNeighborsCommand() throws IOException {
        Shapes.write(SHAPES.items().select(new int[] {3, 4, 5, 6, 7, 8, 9, 10}), folder.resolve("items"));
        Files.move(folder.resolve("items/item-0003.png"), folder.resolve("items/new.png"));
        assertThat(report("--items", folder.resolve("items").toString())).isZero();
        assertThat(messages.toString()).contains("trained on 7 of the 8 ids in --items", "\"new.png\"");

        JsonNode content = content();
        List<String> shown = content.at("/spaces/1/neighbors")
                .valueStream()
                .flatMap(JsonNode::valueStream)
                .map(position -> content.path("ids").get(position.asInt()).asText())
                .toList();
        assertThat(shown)
                .isEqualTo(new Workspace(folder)
                        .succeed("neighbors --model ~/model.opbn --items ~/items --question colour -k 6 --json")
                        .json()
                        .findValuesAsText("neighbor"));
    }

    @Test
    void aColumnOfGroupsIsComparedUnlessTheReportIsQuick() throws IOException {
        Reports.OF_A_LINE.save(folder.resolve("model.opbn"));
        String answers = write("answers.csv", "anchor,closer,farther,Group,site\n0,1,5,a,x\n2,3,9,a,y\n");

        assertThat(report("--judgments", answers)).isZero();
        assertThat(content().path("omissions").toString()).contains("no comparison of groups", "holds 1 group");
        assertThat(report("--judgments", answers, "--quick")).isZero();
        assertThat(content().path("omissions")).isEmpty();
        assertThat(report("--judgments", answers, "--by", "place")).isEqualTo(2);
        assertThat(report("--by", "site")).isEqualTo(2);
        assertThat(messages.toString()).contains("\"place\"", "It needs --judgments");
    }

    @Test
    void aPageHoldsNobodysIdAndNoFreeTextUnlessAsked() throws IOException {
        Judgments answers = Reports.twoGroups();
        Reports.TRAINER.with(Setting.MASK_BY, "annotator").train(answers).save(folder.resolve("model.opbn"));
        answers.write(folder.resolve("answers.csv"));
        StringBuilder table = new StringBuilder("id,x,kind,owner,notes\n");
        for (int i = 0; i < 12; i++) {
            table.append("i%d,%d,kind %d,boss%d@example.org,secret %d\n".formatted(i, i, i % 3, i % 2, i));
        }
        String items = write("items.csv", table.toString());
        String given = folder.resolve("answers.csv").toString();

        assertThat(report("--judgments", given, "--items", items, "--labels", items))
                .isZero();
        assertThat(content().toString())
                .contains("\"P13\"", "kind 2")
                .doesNotContain(Reports.LONG, "\"careless\"", "example.org", "secret");
        assertThat(messages.toString()).contains("leaves out \"owner\", \"notes\"");

        assertThat(report("--items", items, "--show-ids", "--show-column", "Notes"))
                .isZero();
        assertThat(content().toString()).contains(Reports.LONG, "secret 11").doesNotContain("example.org");
        assertThat(report("--items", items, "--show-column", "nots")).isEqualTo(2);
    }

    @Test
    void badInputLeavesAnOlderPageAsItWas() throws IOException {
        write("report.html", "older");

        assertThat(report("--labels", write("labels.csv", "id,maker\nstranger,Eames\n")))
                .isEqualTo(2);
        assertThat(report(
                        "--judgments",
                        write("answers.csv", "anchor,closer,farther,question\nitem-0001,item-0002,itme-0003,shape\n")))
                .isEqualTo(2);
        assertThat(messages.toString()).contains("No id in --labels", "item-0000.png", "answers.csv", "item-0003.png");
        assertThat(folder.resolve("report.html")).hasContent("older");
    }

    @Test
    void theSameInputsGiveTheSamePage() throws IOException {
        assertThat(report()).isZero();
        byte[] first = Files.readAllBytes(folder.resolve("report.html"));
        assertThat(report()).isZero();
        assertThat(folder.resolve("report.html")).hasBinaryContent(first);
    }

    private int report(String... options) {
        Stream<String> always = Stream.of(
                "report",
                "--model",
                folder.resolve("model.opbn").toString(),
                "--out",
                folder.resolve("report.html").toString());
        PrintWriter writer = new PrintWriter(messages);
        return Main.run(Stream.concat(always, Stream.of(options)).toArray(String[]::new), writer, writer);
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    private JsonNode content() throws IOException {
        String page = Files.readString(folder.resolve("report.html"));
        return Reports.json(page.substring(page.indexOf("{\"overview\""), page.lastIndexOf("</script>")));
    }
}
