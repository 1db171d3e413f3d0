package dev.opbn.tools.collect.store;

import dev.opbn.tools.collect.design.TrialFormat;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A trial and its answer. */
public record StoredAnswer(DrawnTrial trial, Reply reply, Instant time) {
    /** The anchor if there is one, the chosen options in order, and then the others as they were shown. */
    public List<Integer> itemsInOrder(TrialFormat format) {
        List<Integer> items = trial.lineup().items();
        List<Integer> options = format.optionsOf(items);
        List<Integer> ordered = new ArrayList<>(items.subList(0, items.size() - options.size()));
        reply.choice().forEach(position -> ordered.add(options.get(position)));
        IntStream.range(0, options.size())
                .filter(position -> !reply.choice().contains(position))
                .forEach(position -> ordered.add(options.get(position)));
        return ordered;
    }

    /** For a catch trial: whether its two copies of one item were found alike. */
    public boolean passesCatch(TrialFormat format) {
        List<Integer> items = itemsInOrder(format);
        TrialFormat.Scale scale = format.scale();
        return switch (format.task()) {
            case TRIPLET, RANKING -> items.get(0).equals(items.get(1));
            case ODD_ONE_OUT -> items.get(1).equals(items.get(2));
            case RATING -> reply.rating() >= scale.highest() - (scale.highest() - scale.lowest()) / 4.0;
            case SORT, ARRANGEMENT -> throw new IllegalStateException("The task has no catch trials");
        };
    }
}
