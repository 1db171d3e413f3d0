package dev.opbn.datasets;

import dev.opbn.datasets.internal.io.OptionHint;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** A user who does as each refusal says: takes its first advice, and knows only which way the ratings run. */
final class Follower {
    private static final int MOST_REFUSALS = 2;

    final List<String> refusals = new ArrayList<>();
    final List<OptionHint> taken = new ArrayList<>();
    private final String wrongWay;

    Follower(boolean largerIsCloser) {
        wrongWay = largerIsCloser ? "dissimilarity" : "similarity";
    }

    /** Empty if a refusal gave no advice. */
    Optional<Judgments> read(List<Path> files) {
        JudgmentOptions options = JudgmentOptions.defaults();
        while (refusals.size() <= MOST_REFUSALS) {
            try {
                return Optional.of(Judgments.read(
                        files.stream()
                                .map(file -> new Judgments.Source(file, null))
                                .toList(),
                        options));
            } catch (InputException refusal) {
                refusals.add(refusal.getMessage());
                List<OptionHint> advice = firstAdvice(refusal.getMessage());
                if (advice.isEmpty()) {
                    return Optional.empty();
                }
                for (OptionHint hint : advice) {
                    options = with(options, hint);
                }
                taken.addAll(advice);
            }
        }
        throw new AssertionError("The advice leads round in a circle: " + refusals);
    }

    /** The first value that is given for each option. To accept a doubt is a last resort. */
    private List<OptionHint> firstAdvice(String message) {
        Map<String, OptionHint> first = new LinkedHashMap<>();
        OptionHint.replaceIn(message, hint -> {
            boolean complete = !hint.values().isEmpty() || hint.name().equals("dropDuplicates");
            if (complete && hint.values().stream().noneMatch(value -> value.matches(wrongWay + "(=.*)?"))) {
                first.putIfAbsent(hint.name(), hint);
            }
            return "";
        });
        if (first.size() > 1) {
            first.remove("accept");
        }
        return List.copyOf(first.values());
    }

    private static JudgmentOptions with(JudgmentOptions options, OptionHint hint) {
        String[] values = hint.values().toArray(String[]::new);
        return switch (hint.name()) {
            case "columns" -> options.columns(hint.values());
            case "choiceCodes" -> options.choiceCodes(values);
            case "ratings" -> options.ratings(RatingScale.valueOf(values[0].toUpperCase(Locale.ROOT)));
            case "missing" -> options.missing(values);
            case "sheet" -> options.sheet(values);
            case "encoding" -> options.encoding(Charset.forName(values[0]));
            case "whereNot" -> options.whereNot(values[0], values[1]);
            case "dropDuplicates" -> options.dropDuplicates(true);
            case "accept" -> options.accept(Doubt.valueOf(values[0].toUpperCase(Locale.ROOT)));
            default -> throw new AssertionError("No such option: " + hint);
        };
    }

    /** What judgments say, person by person, whatever the people are called and in whatever order things are listed. */
    static List<String> meaning(Judgments judgments) {
        Map<Integer, List<String>> byPerson = new HashMap<>();
        for (int row = 0; row < judgments.size(); row++) {
            byPerson.computeIfAbsent(judgments.annotator(row), absent -> new ArrayList<>())
                    .addAll(meaning(judgments, row));
        }
        return byPerson.values().stream()
                .map(answers -> answers.stream().sorted().toList().toString())
                .sorted()
                .toList();
    }

    private static List<String> meaning(Judgments judgments, int row) {
        List<String> items = IntStream.range(0, judgments.itemCount(row))
                .mapToObj(i -> judgments.ids().get(judgments.item(row, i)))
                .toList();
        return switch (judgments.kind(row)) {
            case RATING ->
                pairs(items, (a, b) -> (judgments.largerIsCloser(row) ? "alike " : "apart ") + judgments.rating(row));
            case SORT -> pairs(items, (a, b) -> "together " + (judgments.pile(row, a) == judgments.pile(row, b)));
            case ARRANGEMENT ->
                pairs(
                        items,
                        (a, b) -> "apart "
                                + Math.round(10
                                                * Math.hypot(
                                                        judgments.x(row, a) - judgments.x(row, b),
                                                        judgments.y(row, a) - judgments.y(row, b)))
                                        / 10.0);
            case RANKING -> List.of(items.subList(0, 1 + judgments.ranked(row)) + " of " + new TreeSet<>(items));
            default -> List.of(judgments.kind(row) + " " + items + " x" + judgments.count(row));
        };
    }

    private static List<String> pairs(List<String> items, BiFunction<Integer, Integer, String> said) {
        return IntStream.range(0, items.size())
                .boxed()
                .flatMap(a -> IntStream.range(0, a)
                        .mapToObj(b -> new TreeSet<>(List.of(items.get(a), items.get(b))) + " " + said.apply(a, b)))
                .toList();
    }
}
