package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.quote;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An oracle's answers of each kind. Trials grow from its triplets, so that few of them end in a tie. */
final class SimulatedAnswers {
    private static final int RANKING_SIZE = 8;
    private static final int SORT_SIZE = 30;
    private static final int MOST_PILES = 5;
    private static final int TOP_RATING = 10;
    private static final int MOST_TRIES = 10_000;

    private final Oracle oracle;
    private final String question;
    private final Ids ids;
    private final SplittableRandom random;

    SimulatedAnswers(Attributes attributes, String question, SplittableRandom random) {
        oracle = new Oracle(attributes, question);
        this.question = question;
        ids = attributes.ids();
        this.random = random;
    }

    /** The trial drawn is the same whether or not its answer is to be wrong. */
    Judgment next(AnswerKind kind, boolean wrong) {
        Judgment answer =
                switch (kind) {
                    case TRIPLET -> triplet(wrong);
                    case ODD_ONE_OUT -> withoutTie(() -> oddOneOut(wrong));
                    case QUADRUPLET -> withoutTie(() -> quadruplet(wrong));
                    case RANKING -> ranking(wrong);
                    case RATING -> rating(wrong);
                    case SORT -> sort(wrong);
                    case ARRANGEMENT -> arrangement(wrong);
                };
        return answer.question(question);
    }

    private Judgment withoutTie(Supplier<Optional<Judgment>> trial) {
        return Stream.generate(trial)
                .limit(MOST_TRIES)
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst()
                .orElseThrow(() -> new InputException("Trials of this kind end in a tie under " + quote(question)
                        + ". Choose another attribute, or another kind."));
    }

    private Judgment triplet(boolean wrong) {
        Oracle.Answer drawn = oracle.draw(random);
        Oracle.Answer answer = wrong ? drawn.flipped() : drawn;
        return Judgment.triplet(ids.get(answer.anchor()), ids.get(answer.closer()), ids.get(answer.farther()));
    }

    private Optional<Judgment> oddOneOut(boolean wrong) {
        Oracle.Answer three = oracle.draw(random);
        if (!Oracle.isLess(
                oracle.distance(three.anchor(), three.closer()), oracle.distance(three.closer(), three.farther()))) {
            return Optional.empty();
        }
        Oracle.Answer answer = wrong ? three.flipped() : three;
        return Optional.of(
                Judgment.oddOneOut(ids.get(answer.anchor()), ids.get(answer.closer()), ids.get(answer.farther())));
    }

    private Optional<Judgment> quadruplet(boolean wrong) {
        Oracle.Answer one = oracle.draw(random);
        Oracle.Answer other = oracle.draw(random);
        if (!Oracle.isLess(
                oracle.distance(one.anchor(), one.closer()), oracle.distance(other.anchor(), other.farther()))) {
            return Optional.empty();
        }
        List<String> items =
                new ArrayList<>(names(List.of(one.anchor(), one.closer(), other.anchor(), other.farther())));
        Collections.rotate(items, wrong ? 2 : 0);
        return Optional.of(Judgment.quadruplet(items.get(0), items.get(1), items.get(2), items.get(3)));
    }

    /** The candidates are ranked up to the first tie. */
    private Judgment ranking(boolean wrong) {
        Oracle.Answer start = oracle.draw(random);
        int anchor = start.anchor();
        double least = oracle.distance(anchor, start.closer());
        List<Integer> order = new ArrayList<>(Stream.concat(
                        Stream.of(start.closer(), start.farther()),
                        someItems(RANKING_SIZE).filter(item -> Oracle.isLess(least, oracle.distance(anchor, item))))
                .distinct()
                .limit(RANKING_SIZE)
                .toList());
        order.sort(Comparator.comparingDouble(item -> oracle.distance(anchor, item)));
        int ranked = IntStream.range(1, order.size())
                .filter(i -> !Oracle.isLess(
                        oracle.distance(anchor, order.get(i - 1)), oracle.distance(anchor, order.get(i))))
                .map(i -> i - 1)
                .findFirst()
                .orElse(order.size());
        if (wrong) {
            Collections.reverse(order);
        }
        return Judgment.ranking(
                ids.get(anchor), names(order.subList(0, ranked)), names(order.subList(ranked, order.size())));
    }

    private Judgment rating(boolean wrong) {
        Oracle.Answer three = oracle.draw(random);
        int other = random.nextBoolean() ? three.closer() : three.farther();
        return Judgment.similarity(ids.get(three.anchor()), ids.get(other), similarity(three.anchor(), other, wrong));
    }

    /** In hundredths, from 0 to {@link #TOP_RATING}. {@code NaN} if either item's value is unknown. */
    double similarity(int a, int b, boolean wrong) {
        double share = oracle.distance(a, b) / oracle.greatestDistance();
        return Math.rint(100 * TOP_RATING * (wrong ? share : 1 - share)) / 100;
    }

    /** A wrong sort deals the items out like cards, which parts those that belong together. */
    private Judgment sort(boolean wrong) {
        Set<Integer> shown = table();
        double pileWidth = oracle.greatestDistance() / random.nextDouble(2, MOST_PILES);
        Map<Long, List<String>> piles = new LinkedHashMap<>();
        shown.forEach(item -> piles.computeIfAbsent(oracle.pile(item, pileWidth), absent -> new ArrayList<>())
                .add(ids.get(item)));
        List<String> inPiles = piles.values().stream().flatMap(List::stream).toList();
        return Judgment.sort(wrong ? dealt(inPiles, Math.max(2, piles.size())) : List.copyOf(piles.values()));
    }

    /** The items of one sort or arrangement. */
    private Set<Integer> table() {
        Oracle.Answer start = oracle.draw(random);
        Set<Integer> shown = new LinkedHashSet<>(List.of(start.anchor(), start.closer(), start.farther()));
        someItems(SORT_SIZE).takeWhile(item -> shown.size() < SORT_SIZE).forEach(shown::add);
        return shown;
    }

    /** On the unit square, turned at random. A wrong arrangement gives the same places to other items. */
    private Judgment arrangement(boolean wrong) {
        List<Integer> shown = new ArrayList<>(table());
        double turn = random.nextDouble();
        double[][] places = shown.stream().map(item -> oracle.place(item, turn)).toArray(double[][]::new);
        Random shuffle = new Random(random.nextLong());
        if (wrong) {
            Collections.shuffle(shown, shuffle);
        }
        return Judgment.arrangement(names(shown), places);
    }

    private static List<List<String>> dealt(List<String> items, int piles) {
        return IntStream.range(0, piles)
                .mapToObj(pile -> IntStream.iterate(pile, i -> i < items.size(), i -> i + piles)
                        .mapToObj(items::get)
                        .toList())
                .toList();
    }

    /** With repeats, and enough of them to find this many different ones where there are so many. */
    private Stream<Integer> someItems(int wanted) {
        return Stream.generate(() -> oracle.anyItem(random)).limit(20L * wanted);
    }

    private List<String> names(List<Integer> items) {
        return items.stream().map(ids::get).toList();
    }
}
