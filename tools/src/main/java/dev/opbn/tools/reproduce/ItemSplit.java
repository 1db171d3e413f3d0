package dev.opbn.tools.reproduce;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The positions of the items to train on and of those to score, each in ascending order. */
record ItemSplit(int[] training, int[] heldOut) {
    /**
     * Holds out a random share of the groups, each with all its items. For validation, those are dropped and as many
     * again are held out of the rest.
     *
     * @param groups a number for each item
     */
    static ItemSplit draw(int[] groups, double share, boolean validation, long seed) {
        List<Integer> order =
                new ArrayList<>(Arrays.stream(groups).distinct().boxed().toList());
        // The first draws of a plain Random are alike for seeds as close as 1, 2 and 3.
        Collections.shuffle(order, new Random(new SplittableRandom(seed).nextLong()));
        int count = (int) Math.round(share * order.size());
        if (count == 0) {
            throw new InputException("The data has only " + Words.counted(groups.length, "item")
                    + ", which is too few to hold some out. Give the whole data set.");
        }
        int end = validation ? 2 * count : count;
        return new ItemSplit(
                members(groups, order.subList(end, order.size())), members(groups, order.subList(end - count, end)));
    }

    private static int[] members(int[] groups, List<Integer> chosen) {
        Set<Integer> wanted = Set.copyOf(chosen);
        return IntStream.range(0, groups.length)
                .filter(i -> wanted.contains(groups[i]))
                .toArray();
    }
}
