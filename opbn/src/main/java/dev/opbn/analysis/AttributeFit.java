package dev.opbn.analysis;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.hipparchus.distribution.continuous.FDistribution;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.PearsonsCorrelation;

/**
 * How well a straight line through some axes predicts an attribute of the items.
 *
 * @param slopes the attribute's rise along each axis
 * @param correlation Pearson's, between the attribute and its predictions, each from a fit that left that item out. It
 *     is 0 where those do no better than the mean, and NaN where the items are too few or the attribute is constant
 * @param p of the F test that the axes say nothing of the attribute
 */
public record AttributeFit(double[] slopes, double correlation, double p) {
    private static final int SPARE_ITEMS = 3;
    private static final double LEVEL = 0.05;

    /** Each axis and the attribute have a value for each item. Items whose attribute is NaN are left out. */
    public static AttributeFit of(List<double[]> axes, double[] attribute) {
        int[] known = IntStream.range(0, attribute.length)
                .filter(item -> Double.isFinite(attribute[item]))
                .toArray();
        double[] values =
                Arrays.stream(known).mapToDouble(item -> attribute[item]).toArray();
        int freedom = known.length - axes.size() - 1;
        if (freedom < SPARE_ITEMS || StatUtils.min(values) == StatUtils.max(values)) {
            return new AttributeFit(new double[axes.size()], Double.NaN, Double.NaN);
        }
        DMatrixRMaj design = new DMatrixRMaj(known.length, axes.size() + 1);
        design.fill(1);
        for (int h = 0; h < axes.size(); h++) {
            for (int i = 0; i < known.length; i++) {
                design.set(i, h, axes.get(h)[known[i]]);
            }
        }
        DMatrixRMaj inverse = new DMatrixRMaj(design.numCols, design.numRows);
        CommonOps_DDRM.pinv(design, inverse);
        DMatrixRMaj weights = CommonOps_DDRM.mult(inverse, new DMatrixRMaj(values), null);
        DMatrixRMaj fitted = CommonOps_DDRM.mult(design, weights, null);
        DMatrixRMaj leverages = CommonOps_DDRM.sumRows(
                CommonOps_DDRM.elementMult(design, CommonOps_DDRM.transpose(inverse, null), null), null);
        double[] heldOut = new double[known.length];
        double unexplained = 0;
        for (int i = 0; i < known.length; i++) {
            double residual = values[i] - fitted.get(i);
            heldOut[i] = values[i] - residual / Math.max(1e-9, 1 - leverages.get(i));
            unexplained += residual * residual;
        }
        double explained = Math.max(0, known.length * StatUtils.populationVariance(values) - unexplained);
        double ratio = explained / axes.size() / Math.max(unexplained / freedom, 1e-12 * explained);
        return new AttributeFit(
                Arrays.copyOf(weights.data, axes.size()),
                Math.max(0, new PearsonsCorrelation().correlation(heldOut, values)),
                1 - new FDistribution(axes.size(), freedom).cumulativeProbability(ratio));
    }

    /** For a single axis: the correlation, negative if the attribute falls along it. */
    public double signedCorrelation() {
        return correlation == 0 ? 0 : Math.copySign(correlation, slopes[0]);
    }

    /** Whether chance would give such a fit less than once in twenty times, among this many tries (Bonferroni). */
    public boolean isClearAmong(int tries) {
        return correlation > 0 && p * tries < LEVEL;
    }
}
