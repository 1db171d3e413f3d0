package dev.opbn.datasets.internal.io;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Pieces of messages, the same in every locale. */
public final class Words {
    private static final int LONGEST_QUOTED = 80;
    private static final int MOST_LISTED = 8;

    private Words() {}

    /** A user's text in quotes, cut short if long, and without the control characters that a terminal would obey. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text;
        return '"' + shown.replaceAll("\\p{Cc}", "?") + '"';
    }

    /** The first few, quoted, and how many more there are. */
    public static String some(Collection<String> texts) {
        String listed = texts.stream().limit(MOST_LISTED).map(Words::quote).collect(Collectors.joining(", "));
        return texts.size() > MOST_LISTED ? listed + " and " + number(texts.size() - MOST_LISTED) + " more" : listed;
    }

    /** "1 row", or "1,200 rows". */
    public static String counted(long count, String noun) {
        return number(count) + " " + noun + (count == 1 ? "" : "s");
    }

    public static String number(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** "50" for 50.0, and otherwise the shortest text that reads back to the same float. */
    public static String decimal(float value) {
        return Float.toString(value).replaceFirst("\\.0$", "");
    }

    /** "28 x 28". */
    public static String dimensions(int[] shape) {
        return Arrays.stream(shape).mapToObj(Integer::toString).collect(Collectors.joining(" x "));
    }
}
