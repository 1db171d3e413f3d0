package dev.opbn.internal.training;

import dev.opbn.datasets.Judgments;

/** Finds the T for which sigmoid(margin / T) best predicts some answers. */
final class Temperature {
    private static final double MOST_LOG = 12;
    private static final int HALVINGS = 16;

    private Temperature() {}

    /** Bisects on the slope of the log loss. A prior of N(0, 1) on log T keeps T finite when no answer is missed. */
    static double fit(Judgments judgments, float[] margins) {
        double low = -MOST_LOG;
        double high = MOST_LOG;
        for (int i = 0; i < HALVINGS; i++) {
            double logT = (low + high) / 2;
            double sharpness = StrictMath.exp(-logT);
            double slope = logT;
            for (int row = 0; row < margins.length; row++) {
                double s = margins[row] * sharpness;
                slope += judgments.count(row) * s / (1 + StrictMath.exp(s));
            }
            if (slope > 0) {
                high = logT;
            } else {
                low = logT;
            }
        }
        return StrictMath.exp((low + high) / 2);
    }

    /** The summed log loss at the best temperature. */
    static double leastLoss(Judgments judgments, float[] margins) {
        double temperature = fit(judgments, margins);
        double loss = 0;
        for (int row = 0; row < margins.length; row++) {
            double s = margins[row] / temperature;
            loss += judgments.count(row) * (Math.max(0, -s) + StrictMath.log1p(StrictMath.exp(-Math.abs(s))));
        }
        return loss;
    }
}
