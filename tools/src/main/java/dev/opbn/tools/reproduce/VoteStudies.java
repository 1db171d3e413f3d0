package dev.opbn.tools.reproduce;

import static dev.opbn.tools.reproduce.VoteProtocol.ACCURACY;
import static dev.opbn.tools.reproduce.VoteProtocol.CALIBRATION;
import static dev.opbn.tools.reproduce.VoteProtocol.LOG_LOSS;
import static dev.opbn.tools.reproduce.VoteProtocol.MAJORITY;

import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.JudgmentOptions;
import dev.opbn.datasets.Judgments;
import dev.opbn.pretrained.FeatureExtractor;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.reproduce.TableDesign.Column;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** OPBN beside t-STE on three published sets of people's answers. */
final class VoteStudies {
    private static final int FEW_VOTES = 500;
    private static final double UNSEEN_SHARE = 0.2;
    private static final String EGGS_SPLIT_COLUMN = "Alg.Label";
    private static final List<Column> BY_ANSWER = List.of(ACCURACY, LOG_LOSS, CALIBRATION, TableDesign.SECONDS);
    /** For test triplets that several people answered. */
    private static final List<Column> BY_MAJORITY =
            List.of(MAJORITY, ACCURACY, LOG_LOSS, CALIBRATION, TableDesign.SECONDS);

    private VoteStudies() {}

    /** @param items what describes the materials in place of their images */
    static Study materials(Harness harness, Path folder, @Nullable Path items, @Nullable FeatureExtractor network) {
        Path images = folder.resolve("ennis");
        String input = items == null ? "pixels" : "features";
        String raw = "distance on the " + input;
        Votes votes = Votes.of(
                Items.read(items == null ? images : items),
                Judgments.read(folder.resolve("train.csv")),
                Judgments.read(folder.resolve("test.csv")));
        VoteProtocol all = new VoteProtocol(harness, "materials all", votes);
        VoteProtocol few = new VoteProtocol(harness, "materials few", votes, (v, seed) -> v.withOnly(FEW_VOTES, seed));
        VoteProtocol unseen =
                new VoteProtocol(harness, "materials unseen", votes, (v, seed) -> v.withUnseen(UNSEEN_SHARE, seed));
        List<TableDesign> usual = List.of(
                all.table("all", "Materials: all votes", BY_MAJORITY, all.opbn(), all.tste(), all.rawFeatures(raw)),
                few.table(
                        "few",
                        "Materials: " + FEW_VOTES + " votes",
                        BY_MAJORITY,
                        few.opbn(),
                        few.tste(),
                        few.rawFeatures(raw)),
                unseen.table(
                        "unseen",
                        "Materials: a fifth of the items unseen, which t-STE cannot place",
                        BY_MAJORITY,
                        unseen.opbn(),
                        unseen.rawFeatures(raw)));
        return new WithBudget(
                usual,
                new BudgetStudy(
                        harness, input, votes, network == null ? null : network.read(images, ItemOptions.defaults())));
    }

    /** The budget's table is long to run, and so runs only when it is named. */
    private record WithBudget(List<TableDesign> others, BudgetStudy budget) implements Study {
        @Override
        public List<TableDesign> tables() {
            return Stream.concat(others.stream(), Stream.of(budget.table())).toList();
        }

        @Override
        public List<String> usual() {
            return others.stream().map(TableDesign::name).toList();
        }

        @Override
        public Optional<Picture> chart(FilledTable filled) {
            return filled.table().name().equals(BudgetStudy.NAME)
                    ? Optional.of(budget.chart(filled))
                    : Optional.empty();
        }
    }

    static Study musicians(Harness harness, Path folder) {
        Votes votes =
                Votes.ofIds(Judgments.read(folder.resolve("train.txt")), Judgments.read(folder.resolve("test.txt")));
        VoteProtocol all = new VoteProtocol(harness, "musicians", votes);
        return study(all.table("all", "Musicians: ids alone", BY_ANSWER, all.opbn(), all.tste()));
    }

    static Study eggs(Harness harness, Path fileOrFolder) {
        Path file = Files.isDirectory(fileOrFolder) ? fileOrFolder.resolve("responses.csv") : fileOrFolder;
        JudgmentOptions options = JudgmentOptions.defaults().keepColumns(List.of(EGGS_SPLIT_COLUMN));
        Judgments.Split split = Judgments.read(List.of(new Judgments.Source(file, null)), options)
                .splitWhere(EGGS_SPLIT_COLUMN, "Test");
        VoteProtocol all = new VoteProtocol(harness, "eggs", Votes.ofIds(split.training(), split.heldOut()));
        TableDesign.Row trusting = all.opbn(
                "OPBN, without annotators' reliability", Settings.none().with(Setting.RELIABILITY, false));
        return study(all.table("all", "Alien eggs: ids alone", BY_ANSWER, all.opbn(), trusting, all.tste()));
    }

    private static Study study(TableDesign... tables) {
        return () -> List.of(tables);
    }
}
