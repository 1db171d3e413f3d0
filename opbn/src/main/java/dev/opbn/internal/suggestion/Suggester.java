package dev.opbn.internal.suggestion;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.number;

import dev.opbn.Trial;
import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.prediction.Geometry;
import dev.opbn.internal.prediction.ItemPosteriors;
import dev.opbn.internal.prediction.PlacedItems;
import dev.opbn.internal.prediction.Tempering;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds a batch one trial at a time, with the questions in turn. Each is the best of some open queries drawn at random. */
public final class Suggester {
    private static final int MOST_SUGGESTIONS = 1_000_000;

    /** How many queries compete for a place in the batch. On people's votes, more gain nothing. */
    private static final int MOST_RIVALS = 100, FEWEST_RIVALS = 3;

    /** How many measurements a batch may weigh, before it makes do with fewer rivals. */
    private static final int MEASUREMENT_BUDGET = 200_000;

    private static final int POOL_NOISE = 0, POSTERIOR_NOISE = 1, SIDE_NOISE = 2;

    private final Ids ids;
    private final ItemPosteriors places;
    private final Geometry geometry;
    private final Tempering tempering;
    private final Judgments answered;
    private final Noise noise;
    private final List<String> questions;

    public Suggester(PlacedItems placed, Geometry geometry, Tempering tempering, Judgments answered, long seed) {
        ids = placed.ids();
        places = placed.posteriors();
        this.geometry = geometry;
        this.tempering = tempering;
        this.answered = answered.over(ids);
        // Each round of a study draws afresh, even if its seed stays the same.
        noise = Noise.of(seed).at(answered.size());
        questions = geometry.vocabulary().questions();
    }

    public List<Trial> fromAll(QueryShape shape, int count) {
        requireSensible(count);
        if (ids.size() < shape.size()) {
            throw new InputException("Each of these trials shows " + shape.size() + " items, and there are only "
                    + counted(ids.size(), "item") + ". Ask for smaller trials.");
        }
        AskedQueries asked = new AskedQueries(shape.kind(), answered, geometry.vocabulary()::question);
        // Random draws would take long to find the last few open queries.
        boolean listAll = shape.possible(ids.size()) <= 2.0 * (count + asked.size());
        return choose(
                shape,
                count,
                asked,
                IntStream.range(0, questions.size())
                        .mapToObj(question -> listAll
                                ? QueryPool.listed(shape.all(ids.size(), question), asked)
                                : QueryPool.endless(draws -> shape.random(ids.size(), question, draws), asked)));
    }

    public List<Trial> from(Candidates candidates, int count) {
        requireSensible(count);
        List<List<Query>> byQuestion = Stream.<List<Query>>generate(ArrayList::new)
                .limit(questions.size())
                .toList();
        for (int row = 0; row < candidates.size(); row++) {
            try {
                int[] items = {
                    ids.require(candidates.anchor(row)),
                    ids.require(candidates.left(row)),
                    ids.require(candidates.right(row))
                };
                IntStream wanted = candidates
                        .question(row)
                        .map(name -> IntStream.of(geometry.vocabulary().question(name)))
                        .orElseGet(() -> IntStream.range(0, questions.size()));
                if (items[0] != items[1] && items[0] != items[2] && items[1] != items[2]) {
                    wanted.forEach(
                            question -> byQuestion.get(question).add(new Query(AnswerKind.TRIPLET, question, items)));
                }
            } catch (InputException unknown) {
                throw new InputException(candidates.place(row) + ": " + unknown.getMessage(), unknown);
            }
        }
        AskedQueries asked = new AskedQueries(AnswerKind.TRIPLET, answered, geometry.vocabulary()::question);
        return choose(QueryShape.TRIPLET, count, asked, byQuestion.stream().map(list -> QueryPool.listed(list, asked)));
    }

    private List<Trial> choose(QueryShape shape, int count, AskedQueries asked, Stream<QueryPool> pools) {
        Knowledge knowledge = new Knowledge(geometry, places, tempering, noise.at(POSTERIOR_NOISE));
        LaplacePosterior posterior = knowledge.after(answered);
        int rivals = Math.max(FEWEST_RIVALS, Math.min(MOST_RIVALS, MEASUREMENT_BUDGET / count / shape.measurements()));
        Queue<QueryPool> turns = new ArrayDeque<>(pools.toList());
        List<Trial> batch = new ArrayList<>();
        while (batch.size() < count && !turns.isEmpty()) {
            QueryPool pool = turns.remove();
            List<Query> drawn = pool.draw(rivals, noise.at(POOL_NOISE).at(batch.size()));
            if (!drawn.isEmpty()) {
                List<List<Measurement>> answers = knowledge.measurer().of(drawn);
                int best = indexOfLargest(
                        answers.stream().mapToDouble(posterior::gain).toArray());
                posterior.expect(answers.get(best));
                asked.add(drawn.get(best));
                batch.add(named(drawn.get(best).shuffled(noise.at(SIDE_NOISE).at(batch.size()))));
                turns.add(pool);
            }
        }
        return List.copyOf(batch);
    }

    private Trial named(Query query) {
        return new Trial(
                query.kind(),
                questions.get(query.question()),
                Arrays.stream(query.items()).mapToObj(ids::get).toList());
    }

    private static int indexOfLargest(double[] values) {
        return IntStream.range(0, values.length)
                .reduce((best, next) -> values[next] > values[best] ? next : best)
                .orElseThrow();
    }

    private static void requireSensible(int count) {
        if (count < 1 || count > MOST_SUGGESTIONS) {
            throw new InputException(
                    "Cannot suggest " + number(count) + " trials. Ask for 1 to " + number(MOST_SUGGESTIONS) + ".");
        }
    }
}
