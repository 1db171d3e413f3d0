package dev.opbn.tools.collect.design;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.tools.collect.design.StudyDesign.Admission;
import dev.opbn.tools.collect.design.StudyDesign.Completion;
import dev.opbn.tools.collect.design.StudyDesign.Quota;
import dev.opbn.tools.collect.design.StudyDesign.Wording;
import dev.opbn.tools.collect.design.TrialFormat.Scale;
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

    private static final int MOST_OPTIONS = 20;
    private static final int MOST_SCALE_POINTS = 11;
    private static final int MILLION = 1_000_000;
    private static final List<String> KEYS =
            List.of(("title instructions consent debrief task questions options ranked "
                            + "scale scale_ends trials practice catch sampling test_share repeat_share places idle_minutes "
                            + "arrivals_per_minute completion_code completion_url")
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
            case "questions" -> design().prompts().equals(other.design().prompts());
            default ->
                String.valueOf(values.table().get(key))
                        .equals(String.valueOf(other.values.table().get(key)));
        };
    }

    public StudyDesign design() {
        values.allowOnly(KEYS);
        TrialFormat format = format();
        return new StudyDesign(
                new Wording(
                        values.requiredText("title"),
                        values.text("instructions", ""),
                        values.text("consent", ""),
                        values.text("debrief", "")),
                format,
                prompts(format.task()),
                quota(),
                values.keyword("sampling", SamplingMethod.RANDOM),
                new Admission(
                        values.whole("places", Admission.UNLIMITED, 0, Admission.UNLIMITED),
                        Duration.ofMinutes(values.whole("idle_minutes", 30, 1, MILLION)),
                        values.whole("arrivals_per_minute", 600, 1, MILLION)),
                completion());
    }

    private TrialFormat format() {
        StudyTask task = values.keyword("task", StudyTask.TRIPLET);
        return switch (task) {
            case TRIPLET -> new TrialFormat(task, 2, 1, Scale.NONE);
            case ODD_ONE_OUT -> new TrialFormat(task, 3, 1, Scale.NONE);
            case RANKING -> {
                int options = values.whole("options", 8, 2, MOST_OPTIONS);
                yield new TrialFormat(task, options, values.whole("ranked", 2, 1, options), Scale.NONE);
            }
            case RATING -> new TrialFormat(task, 2, 0, scale());
        };
    }

    private Scale scale() {
        String range = "two rising whole numbers from 0 to " + (MOST_SCALE_POINTS - 1) + ", such as [1, 7]";
        List<Long> limits = values.list("scale", Long.class, List.of(1L, 7L), range);
        if (limits.size() != 2
                || limits.get(0) < 0
                || limits.get(0) >= limits.get(1)
                || limits.get(1) >= MOST_SCALE_POINTS) {
            throw values.problem("scale", "must be " + range + ".");
        }
        String words = "two texts, such as [\"Unlike\", \"Alike\"]";
        List<String> ends = values.list("scale_ends", String.class, List.of("Not at all alike", "Very alike"), words);
        if (ends.size() != 2) {
            throw values.problem("scale_ends", "must be " + words + ".");
        }
        return new Scale(limits.get(0).intValue(), limits.get(1).intValue(), ends.get(0), ends.get(1));
    }

    private Map<String, String> prompts(StudyTask task) {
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
                ? Map.of(Judgments.DEFAULT_QUESTION, task.plainPrompt())
                : Collections.unmodifiableMap(prompts);
    }

    private Quota quota() {
        Quota quota = new Quota(
                values.whole("trials", 100, 1, MOST_TRIALS),
                values.whole("practice", 0, 0, MOST_TRIALS),
                values.whole("catch", 0, 0, MOST_TRIALS),
                values.share("test_share", 0),
                values.share("repeat_share", 0));
        if (quota.testShare() + quota.repeatShare() > 1) {
            throw values.problem("test_share", "and the share of repeated trials add up to more than 1. Lower one.");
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
