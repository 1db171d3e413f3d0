package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.TRIPLET_BATCH;

import dev.opbn.settings.Settings;

/** Shares a fixed amount of arithmetic among fits: at most a minute or two on two cores. */
record Budget(Settings settings, int items, int features) {
    static final int MOST_STEPS = 1_000_000;

    private static final double FLOPS = 7e12;
    private static final int FEWEST_STEPS = 300;

    // What the work outside the matrix products costs, in the FLOPs of a product that takes as long.
    private static final double EACH_INPUT = 60;
    private static final double EACH_TARGET = 400;
    private static final double EACH_PARAMETER = 150;
    private static final double EACH_TRIPLET_DIMENSION = 2000;

    /** The steps that each of so many fits can take, up to those wanted. */
    int steps(int fits, int wanted) {
        return (int) Math.max(FEWEST_STEPS, Math.min(wanted, FLOPS / (fits * stepCost())));
    }

    /** How many fits of so many steps there is room for. */
    int fits(int steps) {
        return (int) (FLOPS / (steps * stepCost()));
    }

    private double stepCost() {
        double triplets = settings.get(TRIPLET_BATCH);
        double dimensions = settings.get(DIMENSIONS);
        double targets = Math.min(items, settings.get(ITEM_BATCH));
        double distinctRows = items * (1 - StrictMath.exp(-(3 * triplets + targets) / items));
        double answers = EACH_TRIPLET_DIMENSION * dimensions * (triplets + distinctRows / 2);
        if (features == 0) {
            return answers + EACH_PARAMETER * 2 * dimensions * items;
        }
        double weights = 0;
        double inputs = features;
        for (int width : settings.get(HIDDEN)) {
            weights += inputs * width;
            inputs = width;
        }
        weights += inputs * 2 * dimensions;
        // The decoder has two heads, and so about twice the encoder's weights.
        return answers
                + distinctRows * (4 * weights + EACH_INPUT * features)
                + targets * (6 * 2 * weights + EACH_TARGET * features)
                + EACH_PARAMETER * 3 * weights;
    }
}
