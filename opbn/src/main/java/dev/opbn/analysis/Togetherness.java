package dev.opbn.analysis;

import dev.opbn.Embedding;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.analysis.Configuration;
import dev.opbn.internal.analysis.Piles;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How often each two items go together, in the order of a tree.
 *
 * @param shares a symmetric matrix with ones on its diagonal; NaN for two items that no sort held together
 * @param sorts the number of sorts that were counted, or 0 if the shares come from the model
 */
public record Togetherness(ItemTree tree, float[][] shares, long sorts) {
    private static final int MOST_THIRDS = 500;

    /**
     * If the answers hold sorts, the share of those with both items that have them in one pile. Otherwise the share of
     * third items beside which the two are the closest pair, as in an odd one out.
     */
    public static Togetherness of(ItemTree tree, Embedding items, Judgments answers) {
        List<Piles.Pile> piles = Piles.of(answers.over(Ids.of(tree.ids())), tree.question());
        if (!piles.isEmpty()) {
            return counted(tree, piles);
        }
        if (tree.ids().size() < 3) {
            throw new InputException("There are fewer than three items, and a matrix needs three.");
        }
        int[] rows = tree.ids().stream().mapToInt(items.ids()::require).toArray();
        return new Togetherness(
                tree,
                closestPairs(Configuration.of(items, tree.question(), rows).distances()),
                0);
    }

    private static Togetherness counted(ItemTree tree, List<Piles.Pile> piles) {
        int size = tree.ids().size();
        float[][] together = new float[size][size];
        int[][] shown = new int[size][size];
        long sorts = 0;
        for (Piles.Pile pile : piles) {
            sorts += pile.items()[0] == pile.shown()[0] ? pile.count() : 0;
            for (int item : pile.items()) {
                IntStream.of(pile.items()).forEach(other -> together[item][other] += (float) pile.count());
                IntStream.of(pile.shown()).forEach(other -> shown[item][other] += pile.count());
            }
        }
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                together[a][b] = a == b ? 1 : together[a][b] / shown[a][b];
            }
        }
        return new Togetherness(tree, together, sorts);
    }

    private static float[][] closestPairs(float[][] distances) {
        int size = distances.length;
        int stride = (size + MOST_THIRDS - 1) / MOST_THIRDS;
        float[][] shares = new float[size][size];
        IntStream.range(0, size).parallel().forEach(a -> {
            shares[a][a] = 1;
            for (int b = 0; b < a; b++) {
                int thirds = 0;
                int farther = 0;
                for (int c = 0; c < size; c += stride) {
                    thirds += c != a && c != b ? 1 : 0;
                    farther += Math.min(distances[a][c], distances[b][c]) > distances[a][b] ? 1 : 0;
                }
                shares[a][b] = (float) farther / thirds;
                shares[b][a] = shares[a][b];
            }
        });
        return shares;
    }
}
