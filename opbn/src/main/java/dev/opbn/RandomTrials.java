package dev.opbn;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.predict.suggestion.AskedQueries;
import dev.opbn.internal.predict.suggestion.Query;
import dev.opbn.internal.predict.suggestion.QueryShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The first trials of a study, before there is a model to {@linkplain Embedding#suggest suggest} better ones. */
public final class RandomTrials {
    /** Shuffles in a row that give nothing new, after which the trials count as used up. */
    private static final int MOST_FRUITLESS_SHUFFLES = 2000;

    private RandomTrials() {}

    /**
     * Distinct trials that nobody has answered, spread evenly over the questions and the items. There are fewer than
     * {@code count} only when the items allow hardly any more.
     *
     * @param options how many items a ranking or a sort puts in order or in piles; the other kinds do not read it
     */
    public static List<Trial> covering(
            AnswerKind kind, int options, Ids items, List<String> questions, int count, Judgments answered, long seed) {
        QueryShape shape = QueryShape.of(kind, options);
        if (items.size() < shape.size() || questions.isEmpty()) {
            throw new InputException("These trials need at least " + shape.size() + " items and a question, but got "
                    + counted(items.size(), "item") + " and " + counted(questions.size(), "question") + ".");
        }
        AskedQueries asked = new AskedQueries(kind, answered.over(items), questions::indexOf);
        // The answers so far are part of the seed, so that a later round does not retrace an earlier one.
        Random random = new Random(new SplittableRandom(seed).nextLong() + answered.size());
        List<Integer> deck = IntStream.range(0, items.size()).boxed().collect(Collectors.toCollection(ArrayList::new));
        List<Trial> chosen = new ArrayList<>();
        int fruitless = 0;
        while (chosen.size() < count && fruitless < MOST_FRUITLESS_SHUFFLES) {
            int before = chosen.size();
            Collections.shuffle(deck, random);
            for (int top = 0; top < deck.size() && chosen.size() < count; top += shape.size()) {
                int[] hand = IntStream.range(top, top + shape.size())
                        .map(card -> deck.get(card % deck.size()))
                        .toArray();
                // The questions take turns, and one that has run out is passed over.
                String question = questions.get((chosen.size() + fruitless) % questions.size());
                if (asked.add(new Query(kind, questions.indexOf(question), hand))) {
                    chosen.add(new Trial(
                            kind,
                            question,
                            Arrays.stream(hand).mapToObj(items::get).toList()));
                }
            }
            fruitless = chosen.size() == before ? fruitless + 1 : 0;
        }
        return List.copyOf(chosen);
    }
}
