package dev.opbn.analysis;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.analysis.Configuration;
import dev.opbn.internal.analysis.Linkage;
import dev.opbn.internal.analysis.Piles;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A dendrogram of one question's items, by average linkage.
 *
 * @param ids in the tree's order, in which every branch is a run
 * @param branches each after the two that it joins, so the root is last
 * @param draws how many of the posterior's draws the branches were looked for in; 0 for a model without any
 */
public record ItemTree(String question, List<String> ids, List<Branch> branches, int draws) {
    private static final int MOST_ITEMS = 5000;
    private static final int MOST_DRAWS = 200;
    private static final int FEWEST_DRAWS = 20;
    /** A tree costs as much as its items have pairs, so a large one is checked against fewer draws. */
    private static final long PAIRS_IN_ALL = 100_000_000;

    /** A pile names the branch most like it, if they share more than this part of their items. */
    private static final double ALIKE = 0.5;

    public ItemTree {
        ids = List.copyOf(ids);
        branches = List.copyOf(branches);
    }

    /**
     * The ids from {@code first} up to {@code end}, which part at {@code split}.
     *
     * @param height the mean distance between its two parts
     * @param share of the draws whose own tree has a branch of exactly these items; NaN without draws
     * @param names what people called the piles that are most like it, the commonest first
     */
    public record Branch(int first, int split, int end, double height, double share, List<Name> names) {
        public int size() {
            return end - first;
        }
    }

    /** A name, and the number of piles that had it. */
    public record Name(String text, int piles) {}

    /** The tree of items that this model placed. */
    public static ItemTree of(Model model, Embedding items, String question) {
        if (items.size() < 2 || items.size() > MOST_ITEMS) {
            throw new InputException("A tree takes from 2 to " + Words.number(MOST_ITEMS) + " items, and there are "
                    + Words.number(items.size()) + ".");
        }
        Configuration places = Configuration.of(items, question);
        List<Linkage.Merge> merges = Linkage.of(places);
        int[] order = Linkage.order(merges, places);
        long affordable = PAIRS_IN_ALL / ((long) order.length * order.length);
        List<Embedding> draws =
                Configuration.draws(model, items, (int) Math.max(FEWEST_DRAWS, Math.min(MOST_DRAWS, affordable)));
        return new ItemTree(
                question,
                Arrays.stream(order).mapToObj(items.ids()::get).toList(),
                branches(merges, order, shares(merges, draws, question)),
                draws.size());
    }

    private static double[] shares(List<Linkage.Merge> merges, List<Embedding> draws, String question) {
        long[] keys = new SplittableRandom(0).longs(merges.size() + 1L).toArray();
        List<LongSet> trees = draws.parallelStream()
                .map(draw -> Linkage.fingerprints(Linkage.of(Configuration.of(draw, question)), keys))
                .<LongSet>map(LongOpenHashSet::new)
                .toList();
        return Arrays.stream(Linkage.fingerprints(merges, keys))
                .mapToDouble(branch -> (double) trees.stream()
                                .filter(tree -> tree.contains(branch))
                                .count()
                        / trees.size())
                .toArray();
    }

    private static List<Branch> branches(List<Linkage.Merge> merges, int[] order, double[] shares) {
        int[] first = inverse(order);
        int[] end = Arrays.stream(first).map(position -> position + 1).toArray();
        List<Branch> branches = new ArrayList<>();
        for (Linkage.Merge merge : merges) {
            int kept = merge.kept();
            int split = Math.max(first[kept], first[merge.gone()]);
            first[kept] = Math.min(first[kept], first[merge.gone()]);
            end[kept] = Math.max(end[kept], end[merge.gone()]);
            branches.add(new Branch(first[kept], split, end[kept], merge.height(), shares[branches.size()], List.of()));
        }
        return branches;
    }

    private static int[] inverse(int[] order) {
        int[] positions = new int[order.length];
        IntStream.range(0, order.length).forEach(position -> positions[order[position]] = position);
        return positions;
    }

    /** This tree with the names of the piles in these answers. Those that are only codes, such as G3, are left out. */
    public ItemTree namedBy(Judgments sorts) {
        List<Map<String, Integer>> counts = branches.stream()
                .<Map<String, Integer>>map(branch -> new TreeMap<>())
                .toList();
        for (Piles.Pile pile : Piles.of(sorts.over(Ids.of(ids)), question)) {
            List<String> names = pile.names();
            int branch = names.isEmpty() ? -1 : mostLike(pile);
            if (branch >= 0) {
                names.forEach(name -> counts.get(branch).merge(name, pile.count(), Integer::sum));
            }
        }
        List<Branch> named = new ArrayList<>();
        for (Branch branch : branches) {
            List<Name> names = counts.get(named.size()).entrySet().stream()
                    .map(name -> new Name(name.getKey(), name.getValue()))
                    .sorted(Comparator.comparingInt(name -> -name.piles()))
                    .toList();
            named.add(new Branch(branch.first, branch.split, branch.end, branch.height, branch.share, names));
        }
        return new ItemTree(question, ids, named, draws);
    }

    /** By Jaccard's index among the items of its sort, or -1. The root and a pile of one say nothing of a cluster. */
    private int mostLike(Piles.Pile pile) {
        int[] inPile = countsBefore(pile.items());
        int[] shown = countsBefore(pile.shown());
        int best = -1;
        double most = ALIKE;
        for (int i = 0; i < branches.size() - 1; i++) {
            Branch branch = branches.get(i);
            int shared = inPile[branch.end] - inPile[branch.first];
            double overlap = (double) shared / (pile.items().length + shown[branch.end] - shown[branch.first] - shared);
            if (shared > 1 && overlap > most) {
                best = i;
                most = overlap;
            }
        }
        return best;
    }

    private int[] countsBefore(int[] positions) {
        int[] counts = new int[ids.size() + 1];
        Arrays.stream(positions).forEach(position -> counts[position + 1]++);
        Arrays.parallelPrefix(counts, Integer::sum);
        return counts;
    }
}
