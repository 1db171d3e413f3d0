package dev.opbn.tools.reproduce;

import java.util.Map;
import java.util.function.LongFunction;

/**
 * Work that gives named measures for a seed.
 *
 * @param name for people; it starts the names of the runs' files
 * @param conditions all that decides the measures, except the seed: runs with equal conditions are shared
 */
record Experiment(String name, Map<String, String> conditions, LongFunction<Map<String, Double>> work) {
    static final String SECONDS = "seconds";

    /** Present if the loss stopped being finite, so that the other measures are the last good model's. */
    static final String DIVERGED = "diverged";
}
