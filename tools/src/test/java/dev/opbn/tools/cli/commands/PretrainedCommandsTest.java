package dev.opbn.tools.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.datasets.Items;
import dev.opbn.pretrained.PretrainedNetwork;
import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PretrainedCommandsTest {
    private static final String QUICK = " --steps 20 --dimensions 4 --threads 1";
    private static final List<String> WORDS = List.of("red", "oak", "leg", "cat", "cafe", "chair", "creme", "with");

    private static Workspace workspace;

    @BeforeAll
    static void trainOnPhotosWordsAndDescriptions(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withImages();
        for (String network : List.of("dinov2", "vit", "bert")) {
            workspace.withNetwork(network, network);
        }
        List<String> answers = new ArrayList<>(List.of("anchor,closer,farther"));
        List<String> products = new ArrayList<>(List.of("id,description,maker"));
        for (int i = 0; i < WORDS.size(); i++) {
            products.add(WORDS.get(i) + ",the " + WORDS.get(i) + " chair,acme");
            for (int far = 2; far < WORDS.size() - 1; far++) {
                answers.add(WORDS.get(i) + "," + WORDS.get((i + 1) % 8) + "," + WORDS.get((i + far) % 8));
            }
        }
        Files.write(workspace.path("words.csv"), answers);
        Files.write(workspace.path("products.csv"), products);
        workspace.succeed(
                "train --items ~/items --pretrained ~/dinov2 --judgments ~/judgments.csv --out ~/photos.opbn" + QUICK);
        workspace.succeed("train --pretrained ~/bert --judgments ~/words.csv --out ~/words.opbn" + QUICK);
        workspace.succeed("train --items ~/products.csv --text description --pretrained ~/bert --judgments ~/words.csv"
                + " --out ~/products.opbn" + QUICK);
    }

    @Test
    void featuresAreWrittenAsCsvAndNpy() throws IOException {
        workspace.succeed("features --items ~/items --pretrained ~/dinov2 --out ~/f.csv");
        workspace.succeed("features --items ~/items --pretrained ~/dinov2 --out ~/f.npy --threads 1");
        Items table = Items.read(workspace.path("f.csv"));
        byte[] photo = Files.readAllBytes(workspace.path("items/" + table.ids().get(7)));
        assertThat(table.size()).isEqualTo(30);
        assertThat(table.row(7))
                .isEqualTo(network("dinov2").embed(photo))
                .isEqualTo(Items.read(workspace.path("f.npy")).row(7));
    }

    @Test
    void featuresReadAColumnOrTheIdsOfAnswers() {
        workspace.succeed("features --items ~/products.csv --text description --pretrained ~/bert --out ~/p.csv");
        assertThat(Items.read(workspace.path("p.csv")).row(1))
                .isEqualTo(network("bert").embed("the oak chair"));
        workspace.succeed("features --judgments ~/words.csv --pretrained ~/bert --out ~/w.csv");
        Items words = Items.read(workspace.path("w.csv"));
        assertThat(words.row(words.ids().indexOf("oak")))
                .isEqualTo(network("bert").embed("oak"));
    }

    @Test
    void aModelPlacesPhotosWithNoFlag() {
        List<String> stored = workspace.succeed("embed --model ~/photos.opbn").lines();
        assertThat(workspace
                        .succeed("embed --model ~/photos.opbn --items ~/items")
                        .lines())
                .isEqualTo(stored);
        assertThat(workspace.succeed("info --model ~/photos.opbn").out())
                .contains("dinov2, which reads the full images");
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "npy"})
    void storedFeaturesStandInForTextsAndTheirNetwork(String format) throws IOException {
        workspace.write("fresh.csv", "id,description", "0,the red cat", "1,oak legs");
        workspace.succeed(
                "features --items ~/fresh.csv --text description --pretrained ~/bert --out ~/stored." + format);
        List<String> expected = workspace
                .succeed("embed --model ~/products.opbn --items ~/fresh.csv")
                .lines();
        workspace.succeed("features --items ~/products.csv --text description --pretrained ~/bert --out ~/all.csv");
        Path away = Files.move(workspace.path("bert"), workspace.path("away"));
        try {
            assertThat(workspace
                            .succeed("embed --model ~/products.opbn --items ~/stored." + format)
                            .lines())
                    .isEqualTo(expected);
            workspace.succeed("train --from ~/products.opbn --items ~/all.csv --judgments ~/words.csv --steps 20"
                    + " --out ~/updated.opbn");
        } finally {
            Files.move(away, workspace.path("bert"));
        }
    }

    @Test
    void storedFeaturesStandInForPhotosUnlessPixelsCount() throws IOException {
        String train = "train --items ~/items --pretrained ~/dinov2 --judgments ~/judgments.csv" + QUICK;
        workspace.succeed(train + " --network-share 1 --out ~/alone.opbn");
        workspace.succeed(train + " --network-share 0.5 --out ~/both.opbn");
        workspace.succeed("features --items ~/items --pretrained ~/dinov2 --out ~/dino.csv");
        workspace.succeed("features --items ~/items --pretrained ~/vit --out ~/vit.csv");
        Workspace.Result placed = workspace.succeed("embed --model ~/alone.opbn --items ~/dino.csv");
        assertThat(placed.lines())
                .isEqualTo(workspace.succeed("embed --model ~/alone.opbn").lines());
        assertThat(placed.err()).doesNotContain("Warning");
        workspace.succeed("report --model ~/alone.opbn --items ~/dino.csv --out ~/alone.html");
        workspace.succeed("map --model ~/alone.opbn --items ~/dino.csv --question shape --out ~/alone.svg");
        assertThat(Files.readString(workspace.path("alone.svg"))).doesNotContain("<image");
        assertThat(workspace.run("embed --model ~/both.opbn --items ~/dino.csv").err())
                .contains("needs each photo's pixels");
        assertThat(workspace.run("embed --model ~/alone.opbn --items ~/vit.csv").err())
                .contains("holds 16 features", "gives 32");
    }

    @Test
    void theReportHasThumbnails() throws IOException {
        workspace.succeed("report --model ~/photos.opbn --items ~/items --out ~/report.html");
        assertThat(Files.readString(workspace.path("report.html"))).containsPattern("data:image/\\w+;base64,.{2000}");
    }

    @Test
    void aModelReadsTheColumnThatItWasTrainedOn() throws IOException {
        workspace.write(
                "new.csv", "id,note,description,price", "a,cat,the red cat,1", "b,oak,the red cat,2", "c,cat,oak,1");
        List<String> places = workspace.succeed("embed --model ~/products.opbn --items ~/new.csv").lines().stream()
                .map(line -> line.substring(1))
                .toList();
        assertThat(places.get(1)).isEqualTo(places.get(2)).isNotEqualTo(places.get(3));
        assertThat(workspace
                        .succeed("embed --model ~/products.opbn --items ~/new.csv --text note")
                        .lines())
                .filteredOn(line -> line.matches("[ac],.*"))
                .map(line -> line.substring(1))
                .satisfies(same -> assertThat(same.get(0)).isEqualTo(same.get(1)));
    }

    @Test
    void idsThatAreTextsArePlacedWhereverTheyTurnUp() throws IOException {
        Workspace.Result near = workspace.succeed("neighbors --model ~/words.opbn --id dog -k 3");
        assertThat(near.lines()).hasSize(4).last().asString().startsWith("dog,3,");
        assertThat(near.err()).contains("new to the model: \"dog\"");

        workspace.write("unseen.csv", "anchor,closer,farther", "dog,cat,red oak");
        assertThat(workspace
                        .succeed("predict --model ~/words.opbn --judgments ~/unseen.csv")
                        .lines())
                .last()
                .asString()
                .startsWith("dog,cat,red oak,");
        assertThat(workspace.refuse("predict --model ~/products.opbn --judgments ~/unseen.csv"))
                .contains("Unknown id \"dog\"");
    }

    @Test
    void aModelTakesItsWeightsFromAnyFolderAndRefusesOthers() throws IOException {
        workspace.withNetwork("bert", "before");
        workspace.succeed("train --pretrained ~/before --judgments ~/words.csv --out ~/moved.opbn" + QUICK);
        Files.move(workspace.path("before"), workspace.path("after"));
        String search = "neighbors --model ~/moved.opbn --id ";
        workspace.succeed(search + "cat");
        assertThat(workspace.refuse(search + "dog")).contains("no such folder", "--pretrained");
        workspace.succeed(search + "dog --pretrained ~/after");

        Path weights = workspace.path("after/model.safetensors");
        byte[] bytes = Files.readAllBytes(weights);
        bytes[bytes.length - 2]++;
        Files.write(weights, bytes);
        Files.move(workspace.path("after"), workspace.path("before"));
        assertThat(workspace.refuse(search + "dog")).contains("other weights");
        assertThat(workspace.refuse("embed --model ~/photos.opbn --pretrained ~/vit"))
                .contains("other weights");
    }

    @Test
    void noOptionIsIgnored() {
        assertThat(workspace.refuse("check --items ~/products.csv --text description"))
                .contains("Add --pretrained");
        assertThat(workspace.refuse("check --items ~/products.csv --pretrained ~/bert"))
                .contains("--text description");
        assertThat(workspace.refuse("check --judgments ~/words.csv --pretrained ~/vit"))
                .contains("reads images");
        assertThat(workspace.refuse("check --judgments ~/words.csv --pretrained ~/bert --text description"))
                .contains("no text named");
        assertThat(workspace.refuse("features --items ~/items")).contains("Name a network");
        assertThat(workspace.refuse("features --items ~/items --pretrained ~/vit --out ~/vit/config.json"))
                .contains("would destroy");
        workspace.succeed("train --judgments ~/words.csv --out ~/plain.opbn" + QUICK);
        assertThat(workspace.refuse("embed --model ~/plain.opbn --pretrained ~/bert"))
                .contains("without a pretrained");
    }

    private static PretrainedNetwork network(String name) {
        return PretrainedNetwork.load(workspace.path(name).toString());
    }
}
