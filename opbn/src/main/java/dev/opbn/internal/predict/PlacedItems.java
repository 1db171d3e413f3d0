package dev.opbn.internal.predict;

import dev.opbn.datasets.Ids;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Items with their posteriors.
 *
 * @param unfamiliar the rows of those whose place the model has no grounds for
 * @param unseen the rows of those that no training answer named
 */
public record PlacedItems(Ids ids, ItemPosteriors posteriors, BitSet unfamiliar, BitSet unseen) {
    /** These items and newer ones. Where an id is in both, it keeps its row and takes the newer place. */
    public PlacedItems plus(PlacedItems newer) {
        Ids both = Ids.of(Stream.concat(ids.stream(), newer.ids.stream().filter(id -> !ids.contains(id)))
                .toList());
        PlacedItems merged = new PlacedItems(
                both,
                ItemPosteriors.empty(
                        both.size(),
                        posteriors.dimensions(),
                        Math.min(
                                posteriors.draws().size(),
                                newer.posteriors.draws().size())),
                (BitSet) unfamiliar.clone(),
                (BitSet) unseen.clone());
        IntStream.range(0, ids.size()).forEach(row -> merged.posteriors.adopt(row, posteriors, row));
        for (int row = 0; row < newer.ids.size(); row++) {
            int at = both.indexOf(newer.ids.get(row));
            merged.posteriors.adopt(at, newer.posteriors, row);
            merged.unfamiliar.set(at, newer.unfamiliar.get(row));
            merged.unseen.set(at, newer.unseen.get(row));
        }
        return merged;
    }

    public PlacedItems select(int[] rows) {
        ItemPosteriors some = ItemPosteriors.empty(
                rows.length, posteriors.dimensions(), posteriors.draws().size());
        BitSet someUnfamiliar = new BitSet();
        BitSet someUnseen = new BitSet();
        for (int row = 0; row < rows.length; row++) {
            some.adopt(row, posteriors, rows[row]);
            someUnfamiliar.set(row, unfamiliar.get(rows[row]));
            someUnseen.set(row, unseen.get(rows[row]));
        }
        return new PlacedItems(
                Ids.of(Arrays.stream(rows).mapToObj(ids::get).toList()), some, someUnfamiliar, someUnseen);
    }
}
