package dev.opbn.internal.predict;

import dev.opbn.settings.Divergence;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Moves attributes from one latent to another. The chosen questions' dimensions take the donor's values, and the other
 * questions' dimensions keep the base's. A dimension that no question uses may still echo an attribute, so it moves as
 * a linear regression on the training items predicts.
 */
public final class Transfer {
    private static final int MOST_ITEMS = 4096;
    private static final double RIDGE = 0.01;

    private final Geometry geometry;
    private final int[] owners;
    private final DMatrixRMaj covariance;

    public Transfer(Geometry geometry, Divergence divergence, ItemPosteriors training) {
        this.geometry = geometry;
        owners = owners(geometry, divergence, training);
        covariance = covariance(training);
    }

    public float[] apply(float[] base, float[] donor, List<String> questions) {
        List<Integer> chosen =
                questions.stream().map(geometry.vocabulary()::question).toList();
        int[] pinned =
                IntStream.range(0, owners.length).filter(h -> owners[h] >= 0).toArray();
        DMatrixRMaj change = new DMatrixRMaj(pinned.length, 1);
        DMatrixRMaj among = new DMatrixRMaj(pinned.length, pinned.length);
        for (int i = 0; i < pinned.length; i++) {
            change.set(i, chosen.contains(owners[pinned[i]]) ? donor[pinned[i]] - base[pinned[i]] : 0);
            for (int j = 0; j < pinned.length; j++) {
                among.set(i, j, covariance.get(pinned[i], pinned[j]) + (i == j ? RIDGE : 0));
            }
        }
        DMatrixRMaj weights = new DMatrixRMaj(pinned.length, 1);
        if (pinned.length > 0) {
            CommonOps_DDRM.solveSPD(among, change, weights);
        }
        float[] result = base.clone();
        for (int h = 0; h < result.length; h++) {
            if (owners[h] < 0) {
                for (int i = 0; i < pinned.length; i++) {
                    result[h] += (float) (covariance.get(h, pinned[i]) * weights.get(i));
                }
            } else if (chosen.contains(owners[h])) {
                result[h] = donor[h];
            }
        }
        return result;
    }

    /** For each dimension, the question with the highest mask among those that use it, or -1. */
    private static int[] owners(Geometry geometry, Divergence divergence, ItemPosteriors training) {
        int[] owners = new int[training.dimensions()];
        float[] highest = new float[owners.length];
        Arrays.fill(owners, -1);
        for (int question = 0; question < geometry.vocabulary().questions().size(); question++) {
            float[] mask = geometry.mask(question);
            for (int h : UsedDimensions.of(geometry, divergence, training, question)) {
                if (mask[h] > highest[h]) {
                    highest[h] = mask[h];
                    owners[h] = question;
                }
            }
        }
        return owners;
    }

    private static DMatrixRMaj covariance(ItemPosteriors training) {
        int count = Math.min(MOST_ITEMS, training.size());
        DMatrixRMaj x = new DMatrixRMaj(count, training.dimensions());
        for (int i = 0; i < count; i++) {
            for (int h = 0; h < x.numCols; h++) {
                x.set(i, h, training.mean().get((int) ((long) i * training.size() / count), h));
            }
        }
        DMatrixRMaj sums = CommonOps_DDRM.sumCols(x, null);
        DMatrixRMaj covariance = CommonOps_DDRM.multTransA(1.0 / count, x, x, null);
        CommonOps_DDRM.multAddTransA(-1.0 / count / count, sums, sums, covariance);
        return covariance;
    }
}
