package dev.opbn.datasets.internal.io;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An option that a message or a note advises. In the text it stands as the library's own call, in backquotes:
 * {@code `choiceCodes("0", "1")`}. A front end puts its own name for the option there with {@link #replaceIn}.
 *
 * @param name the method or setting, in camel case
 */
public record OptionHint(String name, List<String> values) {
    private static final Pattern VALUE = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"");
    private static final Pattern CALL = Pattern.compile("`([a-z][A-Za-z]*)(?:\\(((?:" + VALUE + "(?:, )?)++)\\))?`");

    public OptionHint {
        values = List.copyOf(values);
    }

    /** With no values, for a switch or for the option as such. */
    public static OptionHint option(String name, String... values) {
        return new OptionHint(name, List.of(values));
    }

    public static String replaceIn(String text, Function<OptionHint, String> wording) {
        return CALL.matcher(text).replaceAll(call -> {
            List<String> values = VALUE.matcher(call.group(2) == null ? "" : call.group(2))
                    .results()
                    .map(value -> value.group(1).replaceAll("\\\\(.)", "$1"))
                    .toList();
            return Matcher.quoteReplacement(wording.apply(new OptionHint(call.group(1), values)));
        });
    }

    @Override
    public String toString() {
        String arguments = values.stream()
                .map(value -> '"' + value.replaceAll("[\"\\\\]", "\\\\$0").replaceAll("\\p{Cc}", "?") + '"')
                .collect(Collectors.joining(", ", "(", ")"));
        return "`" + name + (values.isEmpty() ? "" : arguments) + "`";
    }
}
