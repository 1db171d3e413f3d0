package dev.opbn.evaluation;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;

/** Margins under Euclidean distance on raw features. */
final class FeatureMargins {
    private FeatureMargins() {}

    /** A feature that any of a triplet's items lacks is left out of both distances. */
    static float[] of(Items items, Judgments judgments) {
        float[] margins = new float[judgments.size()];
        float[] anchor = new float[items.width()];
        float[] closer = new float[items.width()];
        float[] farther = new float[items.width()];
        for (int row = 0; row < margins.length; row++) {
            items.copyRow(judgments.anchor(row), anchor, 0);
            items.copyRow(judgments.closer(row), closer, 0);
            items.copyRow(judgments.farther(row), farther, 0);
            double margin = 0;
            for (int i = 0; i < anchor.length; i++) {
                double near = (double) anchor[i] - closer[i];
                double far = (double) anchor[i] - farther[i];
                double term = far * far - near * near;
                margin += Double.isNaN(term) ? 0 : term;
            }
            margins[row] = (float) Math.signum(margin);
        }
        return margins;
    }
}
