package dev.opbn.tools.reproduce;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** The measures of one experiment's finished seeds. */
record Results(List<Map<String, Double>> seeds) {
    static Results of(Experiment experiment, Runs runs, int seeds) {
        return new Results(LongStream.rangeClosed(1, seeds)
                .mapToObj(seed -> runs.finished(experiment, seed))
                .flatMap(measures -> measures.stream())
                .toList());
    }

    /** NaN if the experiment has no such measure. */
    double mean(String measure) {
        return Arrays.stream(values(measure)).average().orElse(Double.NaN);
    }

    /** The sample standard deviation over the seeds; NaN if there is only one. */
    double sd(String measure) {
        double[] values = values(measure);
        double mean = mean(measure);
        double squares = Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum();
        return values.length < 2 ? Double.NaN : Math.sqrt(squares / (values.length - 1));
    }

    int diverged() {
        return values(Experiment.DIVERGED).length;
    }

    private double[] values(String measure) {
        return seeds.stream()
                .mapToDouble(measures -> measures.getOrDefault(measure, Double.NaN))
                .filter(value -> !Double.isNaN(value))
                .toArray();
    }
}
