package dev.opbn.tools.report;

import dev.opbn.Embedding;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Finds each mapped item's nearest neighbours among the mapped items. */
final class Neighbors {
    private static final int COUNT = 6;
    private static final int SHORTLIST = 4 * COUNT;

    private Neighbors() {}

    /** Positions in the sample, the nearest first. */
    static int[][] of(Sample sample, String question, float[][] coordinates) {
        return IntStream.range(0, sample.size())
                .parallel()
                .mapToObj(item -> sample.isWhole()
                        ? exact(sample, item, question)
                        : shortlisted(sample, item, question, coordinates))
                .toArray(int[][]::new);
    }

    private static int[] exact(Sample sample, int item, String question) {
        Embedding embedding = sample.embedding();
        return embedding.nearest(sample.id(item), question, COUNT).stream()
                .mapToInt(neighbor -> embedding.ids().indexOf(neighbor.id()))
                .toArray();
    }

    /** The embedding would search all its items, so the model's distance only ranks those that lie close. */
    private static int[] shortlisted(Sample sample, int item, String question, float[][] coordinates) {
        int[] shortlist = Arrays.stream(Points.nearest(coordinates, coordinates[item], SHORTLIST + 1))
                .filter(other -> other != item)
                .toArray();
        double[] distances = Arrays.stream(shortlist)
                .mapToDouble(other -> sample.embedding().distance(sample.id(item), sample.id(other), question))
                .toArray();
        return Arrays.stream(Points.smallest(distances, COUNT))
                .map(i -> shortlist[i])
                .toArray();
    }
}
