package dev.opbn.tools.collect;

import dev.opbn.datasets.Judgments;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that fill in a new {@code study.toml}. */
final class DesignOptions {
    private static final Pattern NAMED = Pattern.compile("([^=]+)=(.*)", Pattern.DOTALL);
    private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}\\p{N}_-]+");

    @Option(
            names = "--question",
            paramLabel = "NAME=PROMPT",
            description = "What to ask. Repeat it for several questions. Default: plain similarity.")
    List<String> questions = new ArrayList<>();

    @Option(
            names = "--task",
            paramLabel = "TASK",
            description = "triplet (the default), odd-one-out, ranking, rating, sort or arrangement.")
    @Nullable
    String task;

    @Option(
            names = "--options",
            paramLabel = "N",
            description =
                    "The candidates of a ranking (default: 8), or the items of a sort or arrangement (default: all).")
    @Nullable
    Integer options;

    @Option(names = "--ranked", paramLabel = "K", description = "For a ranking: how many are put in order. Default: 2.")
    @Nullable
    Integer ranked;

    @Option(names = "--pile", paramLabel = "NAME", description = "For a closed sort: a pile. Repeat it for each.")
    List<String> piles = new ArrayList<>();

    @Option(
            names = "--trials",
            paramLabel = "N",
            description = "For each person. Default: 100, all of a list, or a sort or arrangement for each question.")
    @Nullable
    Integer trials;

    @Option(names = "--practice", paramLabel = "N", description = "Practice trials before those. Default: 3.")
    @Nullable
    Integer practice;

    @Option(names = "--catch", paramLabel = "N", description = "Catch trials mixed in with them. Default: 4.")
    @Nullable
    Integer catches;

    @Option(names = "--sampling", paramLabel = "HOW", description = "random (the default), adaptive or fixed.")
    @Nullable
    String sampling;

    @Option(names = "--list", paramLabel = "FILE", description = "A table of the trials to ask, for fixed sampling.")
    @Nullable
    Path list;

    @Option(names = "--places", paramLabel = "N", description = "How many people may take part. Default: any number.")
    @Nullable
    Integer places;

    @Option(names = "--title", paramLabel = "TEXT", description = "The heading of the first page.")
    @Nullable
    String title;

    @Option(names = "--completion-code", paramLabel = "CODE", description = "Shown at the end. Default: a random one.")
    @Nullable
    String code;

    @Option(names = "--completion-url", paramLabel = "URL", description = "Where the last page sends people.")
    @Nullable
    String url;

    /** Those that were given, by their keys in the file. */
    Map<String, Object> given() {
        Map<String, Object> given = new LinkedHashMap<>();
        put(
                given,
                "questions",
                questions.isEmpty()
                        ? null
                        : questions.stream().map(DesignOptions::question).toList());
        put(given, "task", task);
        put(given, "options", options);
        put(given, "ranked", ranked);
        put(given, "piles", piles.isEmpty() ? null : piles);
        put(given, "trials", trials);
        put(given, "practice", practice);
        put(given, "catch", catches);
        put(given, "sampling", sampling == null && list != null ? "fixed" : sampling);
        put(given, "places", places);
        put(given, "title", title);
        put(given, "completion_code", code);
        put(given, "completion_url", url);
        return given;
    }

    static String flagOf(String key) {
        return switch (key) {
            case "questions" -> "--question";
            case "piles" -> "--pile";
            case "name", "prompt" -> "The " + key + " in --question";
            default -> "--" + key.replace('_', '-');
        };
    }

    private static void put(Map<String, Object> given, String key, @Nullable Object value) {
        if (value != null) {
            given.put(key, value);
        }
    }

    /** A sentence alone is a prompt about plain similarity. A word alone is a name, whose prompt is then asked for. */
    private static Map<String, String> question(String flag) {
        Matcher named = NAMED.matcher(flag);
        if (named.matches()) {
            return Map.of("name", named.group(1), "prompt", named.group(2));
        }
        return ONE_WORD.matcher(flag).matches()
                ? Map.of("name", flag, "prompt", "")
                : Map.of("name", Judgments.DEFAULT_QUESTION, "prompt", flag);
    }
}
