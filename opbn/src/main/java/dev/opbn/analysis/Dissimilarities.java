package dev.opbn.analysis;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.Embedding;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.analysis.AnswerDistances;
import dev.opbn.internal.analysis.ItemDistances;
import dev.opbn.internal.analysis.Space;
import java.util.Arrays;
import java.util.List;

/** How unlike each two items are, by a model, by people or by features: one side of a {@link Resemblance}. Immutable. */
public final class Dissimilarities {
    final Space space;

    private Dissimilarities(Space space) {
        this.space = space;
    }

    /** How to measure between two rows of features. */
    public enum Measure {
        EUCLIDEAN,
        /** One minus the cosine of their angle. */
        COSINE,
        /** One minus their Pearson correlation. */
        CORRELATION
    }

    /** A model's distances. */
    public static Dissimilarities of(Embedding embedding, String question) {
        Ids ids = embedding.ids();
        return new Dissimilarities(new Space(ids, (a, b) -> embedding.distance(ids.get(a), ids.get(b), question)));
    }

    /**
     * What people said. Ratings, matrices and sorts give each pair's mean, and leave out the pairs that nobody judged.
     * Choices give the distances in a space that is fitted to them.
     */
    public static Dissimilarities of(Judgments judgments, String question, long seed) {
        return new Dissimilarities(AnswerDistances.of(judgments, question, seed));
    }

    /** The distances between a network's features if the items have them, and else between their own. */
    public static Dissimilarities of(Items items, Measure measure) {
        return new Dissimilarities(ItemDistances.of(items, measure));
    }

    /** A square matrix, with {@code NaN} where a pair has no value. One triangle is enough, and two are averaged. */
    public static Dissimilarities of(List<String> ids, double[][] matrix) {
        if (matrix.length != ids.size() || Arrays.stream(matrix).anyMatch(row -> row.length != ids.size())) {
            throw new InputException("The matrix does not have a row and a column for each of its "
                    + counted(ids.size(), "id") + ". Give a square matrix, with NaN where a pair has no value.");
        }
        double[][] cells = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
        return new Dissimilarities(new Space(
                Ids.of(ids),
                (a, b) -> Arrays.stream(new double[] {cells[a][b], cells[b][a]})
                        .filter(value -> !Double.isNaN(value))
                        .average()
                        .orElse(Double.NaN)));
    }
}
