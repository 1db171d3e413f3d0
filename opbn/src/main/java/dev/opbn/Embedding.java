package dev.opbn;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.internal.predict.DrawnPlaces;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.PlacedItems;
import dev.opbn.internal.predict.Predictions;
import dev.opbn.internal.predict.scoring.Scorer;
import dev.opbn.internal.predict.suggestion.QueryShape;
import dev.opbn.internal.predict.suggestion.Suggester;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Items placed by a {@link Model}: a posterior for each. It is immutable, and safe to share between threads.
 * An image may be named by its file name, with or without the extension, where that is unique. An unknown id or
 * question throws {@link InputException}.
 */
public final class Embedding {
    private final PlacedItems older;

    /** The items that {@link #plus} added. They are merged with the rest only when that is needed. */
    private final @Nullable PlacedItems newer;

    private final Geometry geometry;
    private final double temperature;
    private volatile @Nullable PlacedItems merged;

    Embedding(PlacedItems placed, Geometry geometry, double temperature) {
        this(placed, null, geometry, temperature);
    }

    private Embedding(PlacedItems older, @Nullable PlacedItems newer, Geometry geometry, double temperature) {
        this.older = older;
        this.newer = newer;
        this.geometry = geometry;
        this.temperature = temperature;
    }

    public Ids ids() {
        return all().ids();
    }

    public int size() {
        return ids().size();
    }

    public float[] mean(int row) {
        return posteriors().meanOf(Objects.checkIndex(row, size()));
    }

    public float[] mean(String id) {
        return mean(ids().require(id));
    }

    /** The posterior sd of each coordinate. A perceptron's, and those from data too large to sample, are often too narrow. */
    public float[] sd(int row) {
        return posteriors().sdOf(Objects.checkIndex(row, size()));
    }

    public float[] sd(String id) {
        return sd(ids().require(id));
    }

    /** How many {@linkplain #draw draws} there are. */
    public int drawCount() {
        return new DrawnPlaces(geometry, posteriors()).count();
    }

    /**
     * One way that the items might lie, in the same coordinates: its means are the places in one draw from the posterior.
     * Compute anything in each draw, and its spread is the error bar.
     */
    public Embedding draw(int number) {
        return at(new DrawnPlaces(geometry, posteriors()).get(number));
    }

    Embedding seenBy(int person) {
        return at(new DrawnPlaces(geometry, posteriors()).seenBy(person));
    }

    private Embedding at(DrawnPlaces places) {
        return new Embedding(
                new PlacedItems(ids(), places.items(), all().unfamiliar(), all().unseen()),
                places.geometry(),
                temperature);
    }

    /**
     * The items whose places are not to be trusted: those unlike any training item and, with ids alone, those that no
     * judgment names.
     */
    public List<String> unfamiliar() {
        return all().unfamiliar().stream().mapToObj(ids()::get).toList();
    }

    /**
     * The mean, scaled by the root of a question's mask. Euclidean distance on these ranks items as the sampled and
     * Euclidean divergences do.
     */
    public float[] coordinates(int row, String question) {
        float[] coordinates = mean(row);
        float[] mask = geometry.mask(number(question));
        for (int h = 0; h < mask.length; h++) {
            coordinates[h] *= (float) Math.sqrt(mask[h]);
        }
        return coordinates;
    }

    /** The model's D(a, b), between the items' means. An item's distance from itself is 0. */
    public double distance(String a, String b, String question) {
        int from = ids().require(a);
        int to = ids().require(b);
        float distance = geometry.distances(posteriors(), from, posteriors(), to, 1, number(question))[0];
        return from == to ? 0 : distance;
    }

    /** The distance from one item to each, in the order of {@link #ids}. */
    public float[] distances(String id, String question) {
        int row = ids().require(id);
        float[] distances = distances(all(), row, all(), question);
        distances[row] = 0;
        return distances;
    }

    /** Up to {@code count} other items, the nearest first. */
    public List<Neighbor> nearest(String id, String question, int count) {
        PlacedItems added = newer;
        PlacedItems home =
                added != null && added.ids().contains(id) ? added : older.ids().contains(id) ? older : all();
        int row = home.ids().require(id);
        Predicate<String> isSelf = home.ids().get(row)::equals;
        NearestItems nearest = new NearestItems(count)
                .offer(
                        older.ids(),
                        distances(home, row, older, question),
                        added == null ? isSelf : isSelf.or(added.ids()::contains));
        return (added == null ? nearest : nearest.offer(added.ids(), distances(home, row, added, question), isSelf))
                .list();
    }

    /**
     * Up to {@code count} of another embedding's items that are nearest to one of these. An item there that only shares
     * its id is a neighbour like any other; one that shares its place too is left out.
     */
    public List<Neighbor> nearestIn(Embedding others, String id, String question, int count) {
        requireSameModel(others);
        int row = ids().require(id);
        return new NearestItems(count)
                .offer(
                        others.ids(),
                        distances(all(), row, others.all(), question),
                        other -> other.equals(ids().get(row)) && Arrays.equals(others.mean(other), mean(row)))
                .list();
    }

    /** Some of these items, in the order given. */
    public Embedding select(List<String> some) {
        return new Embedding(all().select(some.stream().mapToInt(ids()::require).toArray()), geometry, temperature);
    }

    /** These items and others from the same model. Where an id is in both, the newer place wins. */
    public Embedding plus(Embedding newer) {
        requireSameModel(newer);
        return new Embedding(all(), newer.all(), geometry, temperature);
    }

    /**
     * For each row, the probability of its answer: that a person finds its closer item the closer one, or gives that
     * ranking. Where the row names an annotator whom the model knows, it is for that person, and else for a typical one.
     * It is NaN for a rating or a sort.
     */
    public double[] probabilities(Judgments judgments) {
        return predictions(judgments).probabilities();
    }

    /**
     * As {@link #probabilities}, and for a rating the expected one, in the units that the model was trained on. That is NaN if
     * it was trained on no such ratings.
     */
    public double[] predict(Judgments judgments) {
        return predictions(judgments).values();
    }

    /** For a row that is a sort, the chance that each two of its items share a pile, by their positions in the row. */
    public double[][] samePile(Judgments judgments, int row) {
        if (judgments.kind(row) != AnswerKind.SORT) {
            throw new IllegalArgumentException("Row " + row + " is no sort.");
        }
        return predictions(judgments.select(other -> other == row)).samePile();
    }

    public Evaluation evaluate(Judgments judgments) {
        return Scorer.score(judgments.over(ids()), geometry, posteriors(), temperature, all().unseen());
    }

    /**
     * The distinct triplets whose answers should teach the most, none of them already answered. There are fewer than
     * {@code count} only if no more exist.
     */
    public List<Suggestion> suggest(int count, Judgments answered, long seed) {
        return Suggestion.of(suggest(AnswerKind.TRIPLET, 2, count, answered, seed));
    }

    /** The same, from among the candidates. One without a question may be chosen for any. */
    public List<Suggestion> suggest(int count, Judgments answered, Candidates candidates, long seed) {
        return Suggestion.of(new Suggester(all(), geometry, temperature, answered, seed).from(candidates, count));
    }

    /**
     * The same, for trials of any kind. Those that were answered are not asked again.
     *
     * @param options how many items a ranking or a sort puts in order or in piles; the other kinds do not read it
     */
    public List<Trial> suggest(AnswerKind kind, int options, int count, Judgments answered, long seed) {
        return new Suggester(all(), geometry, temperature, answered, seed).fromAll(QueryShape.of(kind, options), count);
    }

    private PlacedItems all() {
        PlacedItems known = newer == null ? older : merged;
        if (known == null) {
            known = older.plus(Objects.requireNonNull(newer));
            merged = known;
        }
        return known;
    }

    private ItemPosteriors posteriors() {
        return all().posteriors();
    }

    private int number(String question) {
        return geometry.vocabulary().question(question);
    }

    private float[] distances(PlacedItems home, int row, PlacedItems others, String question) {
        return geometry.distances(
                home.posteriors(), row, others.posteriors(), 0, others.ids().size(), number(question));
    }

    private Predictions predictions(Judgments judgments) {
        return geometry.predict(posteriors(), judgments.over(ids()), temperature);
    }

    private void requireSameModel(Embedding other) {
        if (!geometry.equals(other.geometry)) {
            throw new InputException("The embeddings come from different models. Embed both sets of items with one.");
        }
    }
}
