package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.tools.figures.draw.ItemPictures;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a model of images draws.
 *
 * @param reconstructions null unless items were given
 * @param draws decoded draws from the prior
 */
record Gallery(@Nullable Reconstructions reconstructions, Atlas draws, List<Transfer> transfers) {
    private static final int SIDE = 128;
    private static final int RECONSTRUCTED = 12;
    private static final int DRAWS = 24;
    private static final int BASES = 5;
    private static final int DONORS = 6;

    /** @param items positions among the mapped items, as are a transfer's bases and donors */
    record Reconstructions(int[] items, Atlas seen, Atlas redrawn) {}

    /** @param grid row by row: each base, with each donor's value of the question's attribute */
    record Transfer(String question, int[] bases, int[] donors, Atlas grid) {}

    /** Null unless the model decodes images. */
    static @Nullable Gallery of(Sources sources, MappedItems mapped) {
        Model model = sources.model();
        if (!model.canDecode() || model.imageShape().isEmpty()) {
            return null;
        }
        List<String> transferred = sources.hasSubspaces() ? model.questions() : List.of();
        return new Gallery(
                sources.inputs()
                        .filter(items -> items.imageShape().isPresent())
                        .map(items -> reconstruct(model, items, mapped))
                        .orElse(null),
                atlas(model.sample(DRAWS, 0)),
                transferred.stream()
                        .map(question -> transfer(model, mapped, question))
                        .toList());
    }

    /** At random, since typical items would flatter the decoder. */
    private static Reconstructions reconstruct(Model model, Items items, MappedItems mapped) {
        int[] chosen = new Random(0)
                .ints(0, mapped.size())
                .distinct()
                .limit(Math.min(RECONSTRUCTED, mapped.size()))
                .toArray();
        Items seen = items.select(
                Arrays.stream(chosen).map(position -> mapped.rows()[position]).toArray());
        return new Reconstructions(chosen, atlas(seen), atlas(model.reconstruct(seen)));
    }

    private static Transfer transfer(Model model, MappedItems mapped, String question) {
        float[][] means = mapped.means();
        int[] bases = Points.exemplars(means, BASES);
        int[] donors = Points.exemplars(mapped.coordinates(question), DONORS);
        float[][] latents = new float[bases.length * donors.length][];
        Arrays.setAll(
                latents,
                cell -> model.transfer(
                        means[bases[cell / donors.length]], means[donors[cell % donors.length]], List.of(question)));
        return new Transfer(question, bases, donors, atlas(model.decode(latents)));
    }

    private static Atlas atlas(Items images) {
        return Atlas.of(IntStream.range(0, images.size())
                .mapToObj(row -> Optional.of(ItemPictures.within(SIDE, images.image(row))))
                .toList());
    }
}
