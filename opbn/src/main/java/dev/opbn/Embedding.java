package dev.opbn;

import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Evaluation;
import dev.opbn.internal.elbo.Triplets;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.Places;
import dev.opbn.internal.suggestion.Suggester;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Items placed by a {@link Model}: a Gaussian posterior for each. It is immutable, and safe to share between threads.
 * An image may be named by its file name, with or without the extension, where that is unique. An unknown id or
 * question throws {@link InputException}.
 */
public final class Embedding {
    private final Ids ids;
    private final Places places;
    private final Geometry geometry;
    private final double temperature;

    Embedding(Ids ids, Places places, Geometry geometry, double temperature) {
        this.ids = ids;
        this.places = places;
        this.geometry = geometry;
        this.temperature = temperature;
    }

    public Ids ids() {
        return ids;
    }

    public int size() {
        return ids.size();
    }

    public float[] mean(int row) {
        return places.meanOf(Objects.checkIndex(row, size()));
    }

    public float[] mean(String id) {
        return mean(ids.require(id));
    }

    public float[] sd(int row) {
        return places.sdOf(Objects.checkIndex(row, size()));
    }

    public float[] sd(String id) {
        return sd(ids.require(id));
    }

    /**
     * The mean, scaled by the root of a question's mask. Euclidean distance on these ranks items as the sampled and
     * Euclidean divergences do.
     */
    public float[] coordinates(int row, String question) {
        float[] coordinates = mean(row);
        float[] mask = geometry.mask(geometry.question(question), 0);
        for (int h = 0; h < mask.length; h++) {
            coordinates[h] *= (float) Math.sqrt(mask[h]);
        }
        return coordinates;
    }

    /** The model's D(a, b). Under the root link, an item's distance from itself is slightly above zero. */
    public double distance(String a, String b, String question) {
        return geometry.distances(places, ids.require(a), ids.require(b), 1, geometry.question(question))[0];
    }

    /** The distance from one item to each, in the order of {@link #ids}. */
    public float[] distances(String id, String question) {
        return geometry.distances(places, ids.require(id), 0, size(), geometry.question(question));
    }

    /** Up to {@code count} other items, the nearest first. */
    public List<Neighbor> nearest(String id, String question, int count) {
        int self = ids.require(id);
        float[] distances = distances(id, question);
        Comparator<Integer> nearerFirst =
                Comparator.<Integer>comparingDouble(row -> distances[row]).thenComparingInt(row -> row);
        PriorityQueue<Integer> nearest = new PriorityQueue<>(nearerFirst.reversed());
        for (int row = 0; row < distances.length && count > 0; row++) {
            if (row != self && (nearest.size() < count || distances[row] < distances[nearest.element()])) {
                nearest.add(row);
                if (nearest.size() > count) {
                    nearest.remove();
                }
            }
        }
        return nearest.stream()
                .sorted(nearerFirst)
                .map(row -> new Neighbor(ids.get(row), distances[row]))
                .toList();
    }

    /** These items and others from the same model. Where an id is in both, the newer place wins. */
    public Embedding plus(Embedding newer) {
        if (!geometry.equals(newer.geometry)) {
            throw new InputException("The embeddings come from different models. Embed both sets of items with one.");
        }
        List<String> names = new ArrayList<>(ids);
        newer.ids.stream().filter(id -> !ids.contains(id)).forEach(names::add);
        Ids both = Ids.of(names);
        Places merged = Places.empty(both.size(), places.dimensions());
        merged.set(0, places, 0, size());
        for (int row = 0; row < newer.size(); row++) {
            merged.set(both.indexOf(newer.ids.get(row)), newer.places, row, 1);
        }
        return new Embedding(both, merged, geometry, temperature);
    }

    /**
     * For each row, the probability that a person finds its closer item the closer one. Where the row names an annotator
     * whom the model knows, it is for that person.
     */
    public double[] probabilities(Judgments judgments) {
        float[] margins = geometry.margins(places, geometry.read(judgments.over(ids)));
        return IntStream.range(0, margins.length)
                .mapToDouble(row -> 1 / (1 + StrictMath.exp(-margins[row] / temperature)))
                .toArray();
    }

    public Evaluation evaluate(Judgments judgments) {
        Judgments known = judgments.over(ids);
        return Evaluation.of(known, geometry.margins(places, geometry.read(known)), temperature);
    }

    /**
     * The distinct triplets whose answers should teach the most, none of them already answered. There are fewer than
     * {@code count} only if no more exist.
     */
    public List<Suggestion> suggest(int count, Judgments answered, long seed) {
        return named(new Suggester(ids, places, geometry, answered, seed).fromAll(count));
    }

    /** The same, from among the candidates. One without a question may be chosen for any. */
    public List<Suggestion> suggest(int count, Judgments answered, Candidates candidates, long seed) {
        return named(new Suggester(ids, places, geometry, answered, seed).from(candidates, count));
    }

    private List<Suggestion> named(Triplets triplets) {
        List<String> questions = geometry.vocabulary().questions();
        return IntStream.range(0, triplets.size())
                .mapToObj(i -> new Suggestion(
                        ids.get(triplets.anchors()[i]),
                        ids.get(triplets.closer()[i]),
                        ids.get(triplets.farther()[i]),
                        questions.get(triplets.questions()[i])))
                .toList();
    }
}
