package dev.opbn.datasets.internal.schema;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Takes two items out of each of some labels that follow one pattern, such as "How alike are fig and plum?". Of the
 * patterns that fit all the labels, the right one is that which leaves the fewest different items.
 */
final class PairNames {
    /** Words, and the runs of other characters between them. */
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{M}\\p{N}]+|[^\\p{L}\\p{M}\\p{N}]+");

    private static final Pattern NUMBERING = Pattern.compile("^Q?\\d+[.):]\\s+");

    /** So many tokens that all labels begin or end with may yet be part of the items, as in "Wine 1 - Wine 2". */
    private static final int MOST_KEPT = 4;

    private static final int LONGEST_JOINER = 15;
    private static final int MOST_TOKENS = 120;

    private PairNames() {}

    /** The two items of each label; empty if the labels name no pairs. */
    static List<List<String>> in(List<String> labels) {
        List<List<String>> tokens = labels.stream().map(PairNames::tokens).toList();
        int shortest = tokens.stream().mapToInt(List::size).min().orElse(0);
        if (shortest < 3 || shortest > MOST_TOKENS) {
            return List.of();
        }
        int opening = shared(tokens, shortest, (label, i) -> label.get(i));
        int closing = shared(tokens, shortest, (label, i) -> label.get(label.size() - 1 - i));
        List<List<String>> best = List.of();
        for (int head = opening; head >= Math.max(0, opening - MOST_KEPT); head--) {
            for (int tail = closing; tail >= Math.max(0, closing - MOST_KEPT); tail--) {
                if (head + tail + 3 <= shortest) {
                    best = better(best, splitBest(middles(tokens, head, tail)));
                }
            }
        }
        return best;
    }

    private static List<String> tokens(String label) {
        return TOKEN.matcher(NUMBERING.matcher(label).replaceFirst(""))
                .results()
                .map(token -> token.group().replaceAll(" \\p{Pd} ", " - "))
                .toList();
    }

    private static int shared(List<List<String>> labels, int most, BiFunction<List<String>, Integer, String> token) {
        return (int) IntStream.range(0, most)
                .takeWhile(i -> labels.stream()
                                .map(label -> token.apply(label, i))
                                .distinct()
                                .count()
                        == 1)
                .count();
    }

    private static List<List<String>> middles(List<List<String>> labels, int head, int tail) {
        return labels.stream()
                .map(label -> label.subList(head, label.size() - tail))
                .toList();
    }

    /** What joins two items begins and ends between words.  The longest is tried first. */
    private static List<List<String>> splitBest(List<List<String>> labels) {
        List<String> first = labels.get(0);
        List<List<String>> best = List.of();
        for (int length = LONGEST_JOINER; length > 0; length -= 2) {
            for (int at = 1; at + length < first.size(); at++) {
                if (!Character.isLetterOrDigit(first.get(at).codePointAt(0))) {
                    best = better(best, split(labels, first.subList(at, at + length)));
                }
            }
        }
        return best;
    }

    private static List<List<String>> split(List<List<String>> labels, List<String> joiner) {
        List<List<String>> pairs = new ArrayList<>();
        for (List<String> label : labels) {
            int at = Collections.indexOfSubList(label, joiner);
            if (at < 1 || at != Collections.lastIndexOfSubList(label, joiner) || at + joiner.size() == label.size()) {
                return List.of();
            }
            pairs.add(List.of(
                    String.join("", label.subList(0, at)),
                    String.join("", label.subList(at + joiner.size(), label.size()))));
        }
        // Q1_1 and "Rater 2" are no pairs: there, no name stands on both sides.
        boolean plainlyJoined = String.join("", joiner).matches(".*\\s.*\\S.*|.*\\S.*\\s.*");
        boolean varied = side(pairs, 0).size() > 1 && side(pairs, 1).size() > 1;
        return varied && (plainlyJoined || shareItems(pairs)) ? pairs : List.of();
    }

    private static List<List<String>> better(List<List<String>> best, List<List<String>> other) {
        if (best.isEmpty() || other.isEmpty()) {
            return other.isEmpty() ? best : other;
        }
        // "Wine 1" is a better name than "1", where it comes on both sides.
        boolean fuller = items(other) == items(best)
                && shareItems(other)
                && String.join("", other.get(0)).length()
                        > String.join("", best.get(0)).length();
        return items(other) < items(best) || fuller ? other : best;
    }

    private static boolean shareItems(List<List<String>> pairs) {
        return !Collections.disjoint(side(pairs, 0), side(pairs, 1));
    }

    private static Set<String> side(List<List<String>> pairs, int side) {
        return pairs.stream().map(pair -> pair.get(side)).collect(Collectors.toSet());
    }

    private static long items(List<List<String>> pairs) {
        return pairs.stream().flatMap(List::stream).distinct().count();
    }
}
