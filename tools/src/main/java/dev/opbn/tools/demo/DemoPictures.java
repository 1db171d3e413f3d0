package dev.opbn.tools.demo;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.tools.figures.ImageSheet;
import dev.opbn.tools.figures.MaskChart;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.figures.SideBySide;
import dev.opbn.tools.figures.Transfers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The demo's pictures, all of held-out items. */
final class DemoPictures {
    private static final int RECONSTRUCTIONS = 10;
    private static final int TRANSFERS = 4;

    private DemoPictures() {}

    static void write(Model model, DemoData data, Path folder) {
        Items shown = data.heldOut().select(IntStream.range(0, RECONSTRUCTIONS).toArray());
        new ImageSheet("Held-out images and their reconstructions")
                .row("image", shown)
                .row("reconstruction", model.reconstruct(shown))
                .write(folder.resolve("reconstructions.png"));
        new MaskChart("The dimensions that each question uses", model.questions(), model::mask)
                .write(folder.resolve("masks.png"));

        Embedding embedding = model.embed(data.heldOut());
        List<Picture> sheets = new ArrayList<>();
        for (String question : DemoData.QUESTIONS) {
            List<String> donors = varied(data.heldOut(), embedding, question);
            sheets.add(new Transfers(model, embedding, shown.ids().subList(0, TRANSFERS), donors, List.of(question))
                    .sheet());
        }
        new SideBySide(sheets).write(folder.resolve("transfer.png"));
    }

    /** Items that differ under the question: each is the farthest from those before it. */
    private static List<String> varied(Items items, Embedding embedding, String question) {
        List<String> chosen = new ArrayList<>(List.of(items.ids().get(items.size() - 1)));
        ToDoubleFunction<String> gap = id -> chosen.stream()
                .mapToDouble(other -> embedding.distance(id, other, question))
                .min()
                .orElseThrow();
        while (chosen.size() < TRANSFERS) {
            chosen.add(Collections.max(items.ids(), Comparator.comparingDouble(gap)));
        }
        return chosen;
    }
}
