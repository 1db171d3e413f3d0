package dev.opbn.internal.suggestion;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Takes informative queries one at a time, with the questions in turn. Each use of an item makes its other queries worth
 * less, since their answers would overlap; an item that nobody has judged makes a query worth more.
 */
final class VariedBatch {
    private final List<Query> queries;
    private final double[] information;
    private final int[] timesJudged;
    private final int[] timesChosen;
    private final List<PriorityQueue<Offer>> offers = new ArrayList<>();

    private record Offer(int query, double worth) {}

    VariedBatch(List<Query> queries, double[] information, int[] timesJudged, int questions) {
        this.queries = queries;
        this.information = information;
        this.timesJudged = timesJudged;
        timesChosen = new int[timesJudged.length];
        Comparator<Offer> bestFirst =
                Comparator.comparingDouble(Offer::worth).reversed().thenComparingInt(Offer::query);
        IntStream.range(0, questions).forEach(question -> offers.add(new PriorityQueue<>(bestFirst)));
        for (int i = 0; i < queries.size(); i++) {
            offers.get(queries.get(i).question()).add(new Offer(i, worth(i)));
        }
    }

    List<Query> take(int count) {
        List<Query> batch = new ArrayList<>();
        for (int turn = 0; batch.size() < Math.min(count, queries.size()); turn = (turn + 1) % offers.size()) {
            if (!offers.get(turn).isEmpty()) {
                Query query = queries.get(best(offers.get(turn)));
                timesChosen[query.anchor()]++;
                timesChosen[query.first()]++;
                timesChosen[query.second()]++;
                batch.add(query);
            }
        }
        return batch;
    }

    /** Worth only falls, so an offer that is still good when it reaches the top is the best. */
    private int best(PriorityQueue<Offer> queue) {
        Offer top = queue.remove();
        while (worth(top.query()) < top.worth()) {
            queue.add(new Offer(top.query(), worth(top.query())));
            top = queue.remove();
        }
        return top.query();
    }

    private double worth(int i) {
        Query query = queries.get(i);
        return information[i] * novelty(query.anchor()) * novelty(query.first()) * novelty(query.second());
    }

    /** The share of an item's uncertainty that the batch so far would leave, if each answer about it counts alike. */
    private double novelty(int item) {
        double before = timesJudged[item] + 1;
        return (timesJudged[item] + timesChosen[item] == 0 ? 2 : 1) * before / (before + timesChosen[item]);
    }
}
