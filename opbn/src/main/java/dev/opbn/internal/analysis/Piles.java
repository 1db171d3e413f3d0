package dev.opbn.internal.analysis;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The piles that people made. */
public final class Piles {
    /** What a form or a researcher calls a pile that has no name: 3, B, G3, "pile 2", "Group A". */
    private static final Pattern CODE = Pattern.compile(
            "[^\\p{L}]*|[a-z]|[\\p{L}\\p{Punct} ]*\\d+|(pile|group|cluster|category)[ _-]?[a-z]?|na|unnamed.*");

    private static final Pattern BETWEEN_NAMES = Pattern.compile("[;,/]");

    /**
     * One pile of a sort.
     *
     * @param shown all the items of its sort
     * @param count how many people made that sort
     */
    public record Pile(int[] items, int[] shown, String name, int count) {
        /** "Sweet; fruity" is two names, and "G3" is none. */
        public List<String> names() {
            return BETWEEN_NAMES
                    .splitAsStream(name.toLowerCase(Locale.ROOT))
                    .map(String::strip)
                    .filter(CODE.asMatchPredicate().negate())
                    .distinct()
                    .toList();
        }
    }

    private Piles() {}

    public static List<Pile> of(Judgments judgments, String question) {
        List<Pile> piles = new ArrayList<>();
        int asked = judgments.questions().indexOf(question);
        IntStream.range(0, judgments.size())
                .filter(row -> judgments.kind(row) == AnswerKind.SORT && judgments.question(row) == asked)
                .forEach(row -> piles.addAll(ofSort(judgments, row)));
        return piles;
    }

    private static List<Pile> ofSort(Judgments judgments, int row) {
        int[] positions = IntStream.range(0, judgments.itemCount(row)).toArray();
        int[] shown =
                Arrays.stream(positions).map(at -> judgments.item(row, at)).toArray();
        return Arrays.stream(positions)
                .map(at -> judgments.pile(row, at))
                .distinct()
                .mapToObj(pile -> Arrays.stream(positions)
                        .filter(at -> judgments.pile(row, at) == pile)
                        .toArray())
                .map(members -> new Pile(
                        Arrays.stream(members).map(at -> shown[at]).toArray(),
                        shown,
                        judgments.pileName(row, members[0]),
                        judgments.count(row)))
                .toList();
    }
}
