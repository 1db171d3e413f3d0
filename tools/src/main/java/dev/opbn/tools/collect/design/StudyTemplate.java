package dev.opbn.tools.collect.design;

import dev.opbn.datasets.Judgments;
import dev.opbn.tools.collect.common.Bundled;
import dev.opbn.tools.collect.common.Secrets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tomlj.Toml;

/** Writes chosen values into the commented {@code study.toml} that is bundled, in place of its own. */
final class StudyTemplate {
    /** A setting on one line, which may be commented out. */
    private static final Pattern SETTING = Pattern.compile("^(?:# )?(\\w+) = .*$", Pattern.MULTILINE);

    private StudyTemplate() {}

    static String fill(Map<String, Object> chosen) {
        Map<String, Object> values = new HashMap<>(chosen);
        values.putIfAbsent("completion_code", Secrets.code());
        StudyTask task = Keywords.parse(StudyTask.class, String.valueOf(chosen.get("task")))
                .orElse(StudyTask.TRIPLET);
        values.putIfAbsent(
                "questions", List.of(Map.of("name", Judgments.DEFAULT_QUESTION, "prompt", task.plainPrompt())));
        if (task.placesItems()) {
            List.of("practice", "catch", "test_share", "repeat_share").forEach(key -> values.putIfAbsent(key, 0));
        }
        return SETTING.matcher(Bundled.text("design/study.toml"))
                        .replaceAll(setting -> Matcher.quoteReplacement(line(setting, values)))
                + "\n" + PageWords.toTranslate() + "\n" + Bundled.text("design/form.toml");
    }

    private static String line(MatchResult setting, Map<String, Object> values) {
        Object value = values.get(setting.group(1));
        return value == null ? setting.group() : setting.group(1) + " = " + literal(value);
    }

    private static String literal(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(each -> "  " + literal(each) + ",\n").collect(Collectors.joining("", "[\n", "]"));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + " = " + literal(entry.getValue()))
                    .sorted()
                    .collect(Collectors.joining(", ", "{ ", " }"));
        }
        return value instanceof String text ? '"' + escaped(text) + '"' : value.toString();
    }

    /** Not {@link Toml#tomlEscape}, which would make every accent unreadable. */
    private static String escaped(String text) {
        return Pattern.compile("[\\\\\"\\p{Cntrl}]")
                .matcher(text)
                .replaceAll(special -> Matcher.quoteReplacement(
                        Toml.tomlEscape(special.group()).toString()));
    }
}
