package dev.opbn.internal.suggestion;

import dev.opbn.internal.elbo.Triplets;
import java.util.List;

/** A triplet that can be asked. Its two candidates are kept in rising order, so that equal queries are equal. */
record Query(int anchor, int first, int second, int question) {
    static Query of(int anchor, int one, int other, int question) {
        return new Query(anchor, Math.min(one, other), Math.max(one, other), question);
    }

    boolean namesThreeItems() {
        return anchor != first && anchor != second && first != second;
    }

    Query swapped() {
        return new Query(anchor, second, first, question);
    }

    static Triplets toTriplets(List<Query> queries) {
        Triplets triplets = Triplets.ofSize(queries.size());
        for (int i = 0; i < queries.size(); i++) {
            Query query = queries.get(i);
            triplets.anchors()[i] = query.anchor;
            triplets.closer()[i] = query.first;
            triplets.farther()[i] = query.second;
            triplets.questions()[i] = query.question;
        }
        return triplets;
    }
}
