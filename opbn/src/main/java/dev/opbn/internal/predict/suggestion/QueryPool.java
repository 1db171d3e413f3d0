package dev.opbn.internal.predict.suggestion;

import dev.opbn.autograd.Noise;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** The queries of one question that are still open. */
interface QueryPool {
    /** So many at random, or all that are left. */
    List<Query> draw(int count, Noise noise);

    /** For a list, which may hold a query twice. */
    static QueryPool listed(List<Query> queries, AskedQueries asked) {
        List<Query> open = new ArrayList<>(queries);
        return (count, noise) -> {
            int drawn = 0;
            for (long draw = 0; drawn < Math.min(count, open.size()); draw++) {
                Collections.swap(open, drawn, drawn + noise.integer(draw, open.size() - drawn));
                if (asked.contains(open.get(drawn))) {
                    Collections.swap(open, drawn, open.size() - 1);
                    open.remove(open.size() - 1);
                } else {
                    drawn++;
                }
            }
            return List.copyOf(open.subList(0, drawn));
        };
    }

    /** For queries too many to list, of which a good share stays open. */
    static QueryPool endless(Function<Noise, Query> random, AskedQueries asked) {
        return (count, noise) -> {
            List<Query> drawn = new ArrayList<>();
            for (long draw = 0; drawn.size() < count; draw++) {
                Query query = random.apply(noise.at(draw));
                if (!asked.contains(query)) {
                    drawn.add(query);
                }
            }
            return drawn;
        };
    }
}
