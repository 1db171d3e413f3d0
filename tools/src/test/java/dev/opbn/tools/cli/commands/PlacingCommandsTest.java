package dev.opbn.tools.cli.commands;

import static dev.opbn.tools.Workspace.QUICK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.tools.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which item a row of the output is, and what is said of places that cannot be trusted. */
class PlacingCommandsTest {
    private static final String FIT = " --validation 0" + QUICK;
    private static Workspace workspace;

    @BeforeAll
    static void train(@TempDir Path folder) throws IOException {
        workspace = new Workspace(folder).withTable();
        workspace.succeed("train --items ~/table.csv --judgments ~/answers.csv --mask-by split --out ~/m.opbn" + FIT);
    }

    @Test
    void rowNOfAnArrayIsItemNEvenAfterAnUpdateAddsItems() throws IOException {
        workspace.write("old.csv", "anchor,closer,farther", "4,1,3", "3,4,1", "1,3,4");
        workspace.write("new.csv", "anchor,closer,farther", "2,0,3", "0,1,4");
        workspace.succeed("train --judgments ~/old.csv --out ~/old.opbn" + FIT);
        workspace.succeed("train --from ~/old.opbn --judgments ~/old.csv ~/new.csv --out ~/new.opbn");
        assertThat(workspace.succeed("embed --model ~/new.opbn --out ~/z.npy").err())
                .isEmpty();
        workspace.succeed("distances --model ~/new.opbn --out ~/d.npy");

        Embedding truth = Model.load(workspace.path("new.opbn")).embedding();
        Items means = Items.read(workspace.path("z.npy"));
        Items distances = Items.read(workspace.path("d.npy"));
        for (int a = 0; a < 5; a++) {
            assertThat(means.row(a)).isEqualTo(truth.mean("" + a));
            assertThat(distances.row(a)[a]).isZero();
            assertThat(distances.row(a)[2])
                    .isEqualTo(truth.distances("" + a, "similarity")[truth.ids().indexOf("2")]);
        }
    }

    @Test
    void theIdsOfAnArrayAreOfferedBesideIt() {
        assertThat(workspace.succeed("embed --model ~/m.opbn --out ~/p.npy").err())
                .contains("no ids", "--ids-out");
        workspace.succeed("embed --model ~/m.opbn --out ~/p.npy --ids-out ~/p.csv");
        Items named = Items.read(workspace.path("p.npy"), ItemOptions.defaults().ids(workspace.path("p.csv")));
        assertThat(named.ids())
                .isEqualTo(Model.load(workspace.path("m.opbn")).embedding().ids());
    }

    @Test
    void aNewItemWithATrainingItemsIdDoesNotReplaceItAmongTheTrainingItems() throws IOException {
        workspace.write("same.csv", "id,x,y", "p0,19,5", "q,19,5");
        String neighbors = "neighbors --model ~/m.opbn --items ~/same.csv --among training -k 20 --id q";
        workspace.write("other.csv", "id,x,y", "q,19,5");
        Workspace.Result result = workspace.succeed(neighbors);
        assertThat(result.lines())
                .hasSize(21)
                .isEqualTo(workspace.succeed(neighbors.replace("same", "other")).lines());
        assertThat(result.err()).contains("Warning: --items gives other features to 1 id", "p0");
    }

    @Test
    void anItemUnlikeAnyOtherIsWarnedOfByEveryCommandThatPlacesIt() throws IOException {
        workspace.write("junk.csv", "id,x,y", "usual,7.5,4", "junk,9000,-9000");
        for (String command : List.of("embed", "neighbors", "distances", "predict --judgments ~/answers.csv")) {
            assertThat(workspace
                            .succeed(command + " --model ~/m.opbn --items ~/junk.csv")
                            .err())
                    .containsOnlyOnce("Warning: The model saw nothing like 1 item in training: \"junk\"");
        }
    }

    @Test
    void anIdInNoJudgmentIsWarnedOf() throws IOException {
        Files.write(
                workspace.path("ids.csv"),
                workspace.read("table.csv").stream()
                        .map(row -> row.split(",", -1)[0])
                        .toList());
        Files.writeString(workspace.path("ids.csv"), "unasked\n", StandardOpenOption.APPEND);
        workspace.succeed("train --items ~/ids.csv --judgments ~/answers.csv --out ~/ids.opbn" + FIT);
        assertThat(workspace
                        .succeed("neighbors --model ~/ids.opbn --id unasked")
                        .err())
                .contains("No judgment names 1 item: \"unasked\"");
    }

    @Test
    void aMetricModelSaysThatItHasNoUncertainty() {
        workspace.succeed(
                "train --items ~/table.csv --judgments ~/answers.csv --variant metric --out ~/metric.opbn" + FIT);
        for (String command : List.of("embed --sds", "suggest --count 2")) {
            assertThat(workspace.succeed(command + " --model ~/metric.opbn").err())
                    .contains("no uncertainty");
            assertThat(workspace.succeed(command + " --model ~/m.opbn").err()).doesNotContain("no uncertainty");
        }
    }

    @Test
    void anUpdateReadsItsDataAsTheOlderModelDidAndSparesThatModel() {
        String update = "train --from ~/m.opbn --items ~/table.csv --judgments ~/answers.csv --out ";
        workspace.succeed(update + "~/updated.opbn");
        assertThat(Model.load(workspace.path("updated.opbn")).groupMasks()).hasSize(2);
        assertThat(workspace.refuse(update + "~/m.opbn")).contains("would destroy");
        assertThat(workspace.refuse(update + "~/x.opbn --image-size 8")).contains("--image-size");
    }
}
