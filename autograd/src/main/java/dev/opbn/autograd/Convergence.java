package dev.opbn.autograd;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tells whether chains have forgotten where they started. */
public final class Convergence {
    private Convergence() {}

    /**
     * The split R-hat of one quantity (Gelman and others, 2013): its sd over all draws, divided by its sd within half a
     * chain. It falls to 1 as the chains mix.
     *
     * @param chains for each chain, the quantity in each of at least four draws
     */
    public static double rHat(List<double[]> chains) {
        List<double[]> halves = new ArrayList<>();
        for (double[] chain : chains) {
            if (chain.length < 4) {
                throw new IllegalArgumentException("A chain needs at least 4 draws, not " + chain.length);
            }
            halves.add(Arrays.copyOfRange(chain, 0, chain.length / 2));
            halves.add(Arrays.copyOfRange(chain, chain.length / 2, chain.length));
        }
        double within = mean(halves.stream().mapToDouble(Convergence::variance).toArray());
        double between = variance(halves.stream().mapToDouble(Convergence::mean).toArray());
        return between == 0 ? 1 : Math.sqrt(1 - 1.0 / halves.get(0).length + between / within);
    }

    private static double mean(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }

    private static double variance(double[] values) {
        double mean = mean(values);
        double sum = 0;
        for (double value : values) {
            sum += (value - mean) * (value - mean);
        }
        return sum / (values.length - 1);
    }
}
