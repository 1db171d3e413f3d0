package dev.opbn.tools.collect.store;

import java.util.List;

/**
 * Where someone put the options of a sort or an arrangement. What the task does not have is empty.
 *
 * @param piles positions among the options, from 0
 * @param names one for each pile, and empty for a pile that has none
 * @param positions an x and a y for each option, from 0 at the top left to 1
 */
public record Placing(List<List<Integer>> piles, List<String> names, List<List<Double>> positions) {}
