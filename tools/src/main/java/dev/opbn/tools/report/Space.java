package dev.opbn.tools.report;

import dev.opbn.Model;
import dev.opbn.analysis.ItemMap;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of the model's distances, with an entry for each mapped item.
 *
 * @param question null where one distance serves every question
 * @param neighbors positions among the page's ids, the nearest first
 * @param uncertainty the posterior's sd over the items' spread; null for a model without posteriors
 */
record Space(
        @Nullable String question, List<Projection> projections, int[][] neighbors, float @Nullable [] uncertainty) {
    /** A dimension is idle if the items' variance in it is below this share of the widest one's. */
    private static final double IDLE_SHARE = 0.01;

    static List<Space> all(Sources sources, Neighbors neighbors, PageIds ids) {
        List<String> questions = sources.mappedQuestions();
        List<int[][]> nearest = questions.stream()
                .map(question -> neighbors.under(question, ids))
                .toList();
        return IntStream.range(0, questions.size())
                .parallel()
                .mapToObj(i -> of(sources, neighbors.mapped(), questions.get(i), nearest.get(i)))
                .toList();
    }

    private static Space of(Sources sources, MappedItems mapped, String question, int[][] neighbors) {
        Model model = sources.model();
        float[][] coordinates = mapped.coordinates(question);
        Optional<Projection> plane = modelsPlane(model, mapped, question);
        return new Space(
                sources.hasSubspaces() ? question : null,
                Stream.concat(Stream.of(Projection.of(coordinates)), plane.stream())
                        .toList(),
                neighbors,
                model.hasUncertainty() ? uncertainty(coordinates, mapped.sds(), model.mask(question)) : null);
    }

    private static Optional<Projection> modelsPlane(Model model, MappedItems mapped, String question) {
        return mapped.size() < 3
                ? Optional.empty()
                : Optional.of(Projection.of(ItemMap.of(model, mapped.embedding(), question), mapped.ids()));
    }

    /** Idle dimensions are left out: every item sits at the prior there, which would swamp the rest. */
    static float[] uncertainty(float[][] coordinates, float[][] sds, float[] mask) {
        double[] variances = IntStream.range(0, mask.length)
                .mapToDouble(h -> Points.variance(coordinates, h))
                .toArray();
        double least = IDLE_SHARE * Arrays.stream(variances).max().orElse(0);
        int[] active = IntStream.range(0, mask.length)
                .filter(h -> variances[h] >= least)
                .toArray();
        double spread = Arrays.stream(active).mapToDouble(h -> variances[h]).sum();

        float[] uncertainty = new float[sds.length];
        for (int item = 0; item < sds.length; item++) {
            float[] sd = sds[item];
            double own = Arrays.stream(active)
                    .mapToDouble(h -> mask[h] * sd[h] * sd[h])
                    .sum();
            uncertainty[item] = (float) Math.sqrt(own / spread);
        }
        return uncertainty;
    }
}
