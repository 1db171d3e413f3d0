package dev.opbn.internal.predict.suggestion;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.number;

import dev.opbn.Trial;
import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Candidates;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.predict.DrawnPlaces;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.ItemPosteriors;
import dev.opbn.internal.predict.PlacedItems;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds a batch one trial at a time, with the questions in turn. Each is the best of some open queries drawn at random. */
public final class Suggester {
    private static final int MOST_SUGGESTIONS = 1_000_000;

    /** How many queries compete for a place in the batch. On people's votes, more gain nothing. */
    private static final int MOST_RIVALS = 30, FEWEST_RIVALS = 3;

    /** How many distances a batch may take before it makes do with fewer rivals, and how many are held at a time. */
    private static final long DISTANCE_BUDGET = 30_000_000, DISTANCES_AT_A_TIME = 2_000_000;

    private static final int POOL_NOISE = 0, SIDE_NOISE = 1;

    private final Ids ids;
    private final ItemPosteriors places;
    private final Geometry geometry;
    private final double temperature;
    private final Judgments answered;
    private final Noise noise;
    private final List<String> questions;

    public Suggester(PlacedItems placed, Geometry geometry, double temperature, Judgments answered, long seed) {
        ids = placed.ids();
        places = placed.posteriors();
        this.geometry = geometry;
        this.temperature = temperature;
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
        Information information = new Information(new DrawnPlaces(geometry, places), temperature, shape);
        Doubts doubts = new Doubts(places);
        int rivals = (int) Math.max(FEWEST_RIVALS, Math.min(MOST_RIVALS, DISTANCE_BUDGET / count / information.cost()));
        long atATime = Math.max(1, DISTANCES_AT_A_TIME / rivals / information.cost());
        Queue<QueryPool> turns = new ArrayDeque<>(pools.toList());
        List<Trial> batch = new ArrayList<>();
        for (int round = 0; batch.size() < count && !turns.isEmpty(); round++) {
            List<List<Query>> contests = contests(
                    turns,
                    Math.min(atATime, count - batch.size()),
                    rivals,
                    noise.at(POOL_NOISE).at(round));
            double[] gains =
                    information.of(contests.stream().flatMap(List::stream).toList());
            int start = 0;
            for (List<Query> contest : contests) {
                int first = start;
                start += contest.size();
                // An earlier contest of this round may have taken some of the rivals.
                IntStream.range(0, contest.size())
                        .filter(rival -> !asked.contains(contest.get(rival)))
                        .boxed()
                        .max(Comparator.comparingDouble(
                                rival -> gains[first + rival] * doubts.left(contest.get(rival))))
                        .ifPresent(best -> {
                            doubts.expect(contest.get(best), gains[first + best]);
                            asked.add(contest.get(best));
                            batch.add(named(contest.get(best)
                                    .shuffled(noise.at(SIDE_NOISE).at(batch.size()))));
                        });
            }
        }
        return List.copyOf(batch);
    }

    /** The rivals for each of some places in the batch. A pool that has run out loses its turn. */
    private static List<List<Query>> contests(Queue<QueryPool> turns, long count, int rivals, Noise noise) {
        List<List<Query>> contests = new ArrayList<>();
        while (contests.size() < count && !turns.isEmpty()) {
            QueryPool pool = turns.remove();
            List<Query> drawn = pool.draw(rivals, noise.at(contests.size()));
            if (!drawn.isEmpty()) {
                contests.add(drawn);
                turns.add(pool);
            }
        }
        return contests;
    }

    private Trial named(Query query) {
        return new Trial(
                query.kind(),
                questions.get(query.question()),
                Arrays.stream(query.items()).mapToObj(ids::get).toList());
    }

    private static void requireSensible(int count) {
        if (count < 1 || count > MOST_SUGGESTIONS) {
            throw new InputException(
                    "Cannot suggest " + number(count) + " trials. Ask for 1 to " + number(MOST_SUGGESTIONS) + ".");
        }
    }
}
