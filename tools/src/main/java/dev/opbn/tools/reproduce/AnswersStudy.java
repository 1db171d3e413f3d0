package dev.opbn.tools.reproduce;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.pretrained.FeatureExtractor;
import dev.opbn.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Any file of answers, of any kind: a fifth of its trials is held out, and each description of the items is tried. */
final class AnswersStudy implements Study {
    private static final double HELD_OUT = 0.2;
    private static final int FEW_ANSWERS = 500;

    private final Harness harness;
    private final Judgments judgments;
    private final Map<String, Items> descriptions = new LinkedHashMap<>();

    /** With a network and no items, the ids are the texts. */
    AnswersStudy(Harness harness, Path answers, @Nullable Path items, @Nullable FeatureExtractor network) {
        this.harness = harness;
        judgments = Judgments.read(answers);
        Items own = items == null ? Items.ofIds(judgments.ids()) : Items.read(items);
        descriptions.put("ids alone", Items.ofIds(own.ids()));
        if (own.width() > 0) {
            descriptions.put(own.imageShape().isPresent() ? "pixels" : "features", own);
        }
        if (network != null) {
            descriptions.put(
                    "the network", items == null ? network.addTo(own) : network.read(items, ItemOptions.defaults()));
        }
    }

    @Override
    public List<TableDesign> tables() {
        List<TableDesign> tables = new ArrayList<>();
        tables.add(table("all", "A fifth of the trials held out", (votes, seed) -> votes.withTest(HELD_OUT, seed)));
        tables.add(table(
                "few",
                FEW_ANSWERS + " answers",
                (votes, seed) -> votes.withTest(HELD_OUT, seed).withOnly(FEW_ANSWERS, seed)));
        if (descriptions.size() > 1) {
            tables.add(
                    table("unseen", "A fifth of the items unseen", (votes, seed) -> votes.withUnseen(HELD_OUT, seed)));
        }
        return tables;
    }

    @Override
    public List<String> usual() {
        return List.of("all");
    }

    private TableDesign table(String name, String title, BiFunction<Votes, Long, Votes> draw) {
        if (harness.variation().validation()) {
            throw new InputException(
                    "The set answers draws its test trials afresh for each seed, so it has no --validation.");
        }
        List<TableDesign.Row> rows = new ArrayList<>();
        descriptions.forEach((label, items) -> {
            // The draw parts the answers, so both sides start with them all.
            VoteProtocol protocol =
                    new VoteProtocol(harness, "answers " + name, Votes.of(items, judgments, judgments), draw);
            boolean bare = items.width() == 0 && items.networkFeatures().isEmpty();
            if (!(bare && name.equals("unseen"))) {
                rows.add(protocol.opbn("OPBN, " + label, Settings.none()));
            }
            if (!bare) {
                rows.add(protocol.rawFeatures("distance on " + label));
            }
        });
        boolean rated = Set.of(AnswerKind.RATING, AnswerKind.SORT).containsAll(judgments.kinds());
        List<TableDesign.Column> columns = rated
                ? List.of(VoteProtocol.CORRELATION, TableDesign.SECONDS)
                : List.of(VoteProtocol.ACCURACY, VoteProtocol.CALIBRATION, TableDesign.SECONDS);
        return new TableDesign(name, title, List.of("method"), columns, rows, "Each seed draws its own test trials.");
    }
}
