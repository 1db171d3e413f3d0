package dev.opbn.internal.predict;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.model.paper.Divergences;
import dev.opbn.settings.Divergence;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Of the dimensions that a question does not mask out, the fewest that carry 95% of the divergence between items. */
public final class UsedDimensions {
    private static final int RANDOM_PAIRS = 2048;
    private static final double USED_SHARE = 0.95;
    private static final double MASKED_OUT = 0.2;

    private UsedDimensions() {}

    /** In rising order. */
    public static int[] of(Geometry geometry, Divergence divergence, ItemPosteriors posteriors, int question) {
        double[] shares = meanDivergences(divergence, posteriors);
        float[] mask = geometry.mask(question);
        double highest =
                IntStream.range(0, mask.length).mapToDouble(h -> mask[h]).max().orElse(0);
        Arrays.setAll(shares, h -> mask[h] < Math.min(MASKED_OUT, highest / 2) ? 0 : shares[h] * mask[h]);
        List<Integer> byShare = IntStream.range(0, shares.length)
                .boxed()
                .sorted(Comparator.comparingDouble(h -> -shares[h]))
                .toList();
        double wanted = USED_SHARE * Arrays.stream(shares).sum();
        int used = 0;
        for (double carried = 0; carried < wanted; used++) {
            carried += shares[byShare.get(used)];
        }
        return byShare.stream().limit(used).mapToInt(Integer::intValue).sorted().toArray();
    }

    private static double[] meanDivergences(Divergence divergence, ItemPosteriors posteriors) {
        int[] a = IntStream.range(0, RANDOM_PAIRS)
                .map(i -> Noise.of(0).integer(i, posteriors.size()))
                .toArray();
        int[] b = IntStream.range(0, RANDOM_PAIRS)
                .map(i -> Noise.of(1).integer(i, posteriors.size()))
                .toArray();
        double[] means = new double[posteriors.dimensions()];
        try (Tape tape = new Tape(1)) {
            float[] d =
                    Divergences.between(divergence, posteriors.on(tape), a, b).toArray();
            for (int i = 0; i < d.length; i++) {
                means[i % means.length] += Math.max(0, d[i]) / (double) RANDOM_PAIRS;
            }
        }
        return means;
    }
}
