package dev.opbn.tools.figures;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Items;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every base item, decoded with every donor's value of some attributes. */
public record Transfers(
        Model model, Embedding embedding, List<String> bases, List<String> donors, List<String> questions) {
    /** The results for the first base, then for the second, and so on. */
    public Items decoded() {
        return model.decode(bases.stream()
                .flatMap(base -> donors.stream()
                        .map(donor -> model.transfer(embedding.mean(base), embedding.mean(donor), questions)))
                .toArray(float[][]::new));
    }

    public List<String> ids() {
        return bases.stream()
                .flatMap(base -> donors.stream().map(donor -> base + " + " + donor))
                .toList();
    }

    /** The donors across the top and the bases down the side, each as the model reconstructs it. */
    public ImageSheet sheet() {
        String attributes = String.join(" and ", questions);
        ImageSheet sheet = new ImageSheet("Each row's item with each column's " + attributes)
                .columns("", Stream.concat(Stream.of("itself"), donors.stream()).toList());
        List<@Nullable BufferedImage> top = new ArrayList<>();
        top.add(null);
        donors.forEach(donor -> top.add(reconstruction(donor)));
        sheet.row("donors", top);

        Items results = decoded();
        for (int base = 0; base < bases.size(); base++) {
            List<BufferedImage> row = new ArrayList<>(List.of(reconstruction(bases.get(base))));
            for (int donor = 0; donor < donors.size(); donor++) {
                row.add(results.image(base * donors.size() + donor));
            }
            sheet.row(bases.get(base), row);
        }
        return sheet;
    }

    private BufferedImage reconstruction(String id) {
        return model.decode(new float[][] {embedding.mean(id)}).image(0);
    }
}
