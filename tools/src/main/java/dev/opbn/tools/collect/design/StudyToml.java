package dev.opbn.tools.collect.design;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.collect.design.StudyDesign.Admission;
import dev.opbn.tools.collect.design.StudyDesign.Completion;
import dev.opbn.tools.collect.design.StudyDesign.Quota;
import dev.opbn.tools.collect.design.StudyDesign.Wording;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** The text of a {@code study.toml}, and the design that it states. */
public final class StudyToml {
    static final int MOST_TRIALS = 10_000;

    private static final int MOST_PLACINGS = 5;
    private static final int MILLION = 1_000_000;
    private static final List<String> KEYS =
            List.of(("title instructions consent debrief task questions options ranked "
                            + "scale scale_ends trials practice catch sampling test_share repeat_share places idle_minutes "
                            + "arrivals_per_minute completion_code completion_url piles language words form")
                    .split(" ", -1));

    private final String text;
    private final BiFunction<String, @Nullable TomlPosition, String> place;
    private final TomlValues values;

    private StudyToml(String text, TomlTable table, BiFunction<String, @Nullable TomlPosition, String> place) {
        this.text = text;
        this.place = place;
        this.values = valuesOf(table);
    }

    public static StudyToml read(Path file) {
        String text = textOf(file);
        TomlParseResult parsed = Toml.parse(text);
        if (parsed.hasErrors()) {
            TomlParseError error = parsed.errors().get(0);
            throw new InputException(file + ", line " + error.position().line() + ": " + error.getMessage()
                    + ". Write each setting once, as name = value, with text in double quotes.");
        }
        return new StudyToml(
                text, parsed, (key, at) -> file + (at == null ? "" : ", line " + at.line()) + ": " + quote(key));
    }

    /**
     * The commented file of a new study.
     *
     * @param chosen texts, numbers and, for {@code questions}, a list of maps with a name and a prompt
     * @param place how a message refers to one of their keys
     */
    public static StudyToml of(Map<String, Object> chosen, UnaryOperator<String> place) {
        String text = StudyTemplate.fill(chosen);
        return new StudyToml(text, Toml.parse(text), (key, at) -> place.apply(key));
    }

    private static String textOf(Path file) {
        try {
            return Files.readString(file).replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new InputException(file + " is not UTF-8. Save it again in that encoding.", e);
        } catch (IOException e) {
            throw new InputException("Cannot read " + file + ". Check that it is there, and may be read.", e);
        }
    }

    public String text() {
        return text;
    }

    /** Whether this file gives a key the same value as another does. */
    public boolean agreesWith(StudyToml other, String key) {
        return switch (key) {
            case "questions" -> prompts().equals(other.prompts());
            case "piles" -> values.has(key) && values.distinctTexts(key).equals(other.values.distinctTexts(key));
            default ->
                String.valueOf(values.table().get(key))
                        .equals(String.valueOf(other.values.table().get(key)));
        };
    }

    /** For a study of so many items. */
    public StudyDesign design(int items) {
        values.allowOnly(KEYS);
        TrialFormat format = new FormatSettings(values).format(items);
        return new StudyDesign(
                new Wording(
                        values.requiredText("title"),
                        values.text("instructions", ""),
                        values.text("consent", ""),
                        values.text("debrief", "")),
                PageWords.read(values, valuesOf(values.table("words", "entries such as words.start = \"Los\""))),
                FormField.readAll(
                        values
                                .list("form", TomlTable.class, List.of(), "entries that each start with [[form]]")
                                .stream()
                                .map(this::valuesOf)
                                .toList()),
                format,
                prompts(),
                quota(format, items),
                values.keyword("sampling", SamplingMethod.RANDOM),
                new Admission(
                        values.whole("places", Admission.UNLIMITED, 0, Admission.UNLIMITED),
                        Duration.ofMinutes(values.whole("idle_minutes", 30, 1, MILLION)),
                        values.whole("arrivals_per_minute", 600, 1, MILLION)),
                completion());
    }

    private Map<String, String> prompts() {
        Map<String, String> prompts = new LinkedHashMap<>();
        String wanted = "a list such as [{ name = \"style\", prompt = \"Which is closer in style?\" }]";
        for (TomlTable table : values.list("questions", TomlTable.class, List.of(), wanted)) {
            TomlValues question = valuesOf(table);
            question.allowOnly(List.of("name", "prompt"));
            String name = question.requiredText("name");
            if (prompts.put(name, question.requiredText("prompt")) != null) {
                throw question.problem("name", "repeats " + quote(name) + ". Give each question a name of its own.");
            }
        }
        return prompts.isEmpty()
                ? Map.of(
                        Judgments.DEFAULT_QUESTION,
                        new FormatSettings(values).task().plainPrompt())
                : Collections.unmodifiableMap(prompts);
    }

    /** Enough sorts or arrangements to show each item about once under each question. */
    public int usualTrials(TrialFormat format, int items) {
        return format.task().placesItems()
                ? prompts().size() * Math.min(MOST_PLACINGS, (items + format.options() - 1) / format.options())
                : 100;
    }

    private Quota quota(TrialFormat format, int items) {
        Quota quota = new Quota(
                values.whole("trials", usualTrials(format, items), 1, MOST_TRIALS),
                values.whole("practice", 0, 0, MOST_TRIALS),
                values.whole("catch", 0, 0, MOST_TRIALS),
                values.share("test_share", 0),
                values.share("repeat_share", 0));
        if (quota.testShare() + quota.repeatShare() > 1) {
            throw values.problem("test_share", "and the share of repeated trials add up to more than 1. Lower one.");
        }
        if (format.task().placesItems() && quota.catches() > 0) {
            throw values.problem(
                    "catch",
                    "must be 0 for the task " + Keywords.of(format.task())
                            + ", which has no catch trials. A trial takes minutes, so keep trials and practice low too.");
        }
        return quota;
    }

    private Completion completion() {
        String url = values.text("completion_url", "");
        if (!url.isEmpty() && !url.matches("https?://\\S+")) {
            throw values.problem("completion_url", "must be an address that starts with https:// or http://.");
        }
        return new Completion(values.requiredText("completion_code"), url);
    }

    private TomlValues valuesOf(TomlTable table) {
        return new TomlValues(table, key -> place.apply(key, table.inputPositionOf(List.of(key))));
    }
}
