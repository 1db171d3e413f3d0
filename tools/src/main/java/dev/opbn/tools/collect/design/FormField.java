package dev.opbn.tools.collect.design;

import static dev.opbn.datasets.internal.io.Words.quote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * One entry of the questionnaire.
 *
 * @param name of its column in the table of participants
 * @param least the smallest number allowed, which may be infinite, as {@code most} may
 */
public record FormField(
        String name,
        String prompt,
        Type type,
        When when,
        boolean required,
        List<String> choices,
        double least,
        double most) {
    public static final int LONGEST_TEXT = 500;

    /** The columns that the table of participants has anyway. */
    public static final List<String> ATTENDANCE_COLUMNS = List.of(
            "annotator",
            "finished",
            "answered",
            "planned",
            "catch_trials",
            "catch_trials_passed",
            "median_milliseconds",
            "started",
            "seconds");

    /** What is asked for. */
    public enum Type {
        CHOICE,
        NUMBER,
        TEXT
    }

    /** Before the trials, or after them. */
    public enum When {
        BEFORE,
        AFTER
    }

    static List<FormField> readAll(List<TomlValues> entries) {
        Set<String> taken =
                ATTENDANCE_COLUMNS.stream().map(FormField::key).collect(Collectors.toCollection(HashSet::new));
        taken.add("question");
        List<FormField> form = new ArrayList<>();
        for (TomlValues entry : entries) {
            FormField field = read(entry);
            if (!field.name.matches("\\p{L}[\\p{L}\\p{M}\\p{N}_ -]*")
                    || field.name.startsWith("link_")
                    || !taken.add(key(field.name))) {
                throw entry.problem(
                        "name",
                        "cannot be " + quote(field.name)
                                + ". It heads a column of the table of participants, so give a word that no other column has.");
            }
            form.add(field);
        }
        return List.copyOf(form);
    }

    /** The readers of tables take names with the same key for one. */
    private static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[_ -]", "");
    }

    private static FormField read(TomlValues entry) {
        Type type = entry.keyword(
                "type", entry.has("choices") ? Type.CHOICE : entry.has("range") ? Type.NUMBER : Type.TEXT);
        List<String> keys = new ArrayList<>(List.of("name", "prompt", "type", "when", "required"));
        keys.addAll(
                switch (type) {
                    case CHOICE -> List.of("choices");
                    case NUMBER -> List.of("range");
                    case TEXT -> List.of();
                });
        entry.allowOnly(keys);
        String wanted = "two rising numbers, such as [18, 120]";
        List<Number> range =
                entry.list("range", Number.class, List.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY), wanted);
        if (range.size() != 2 || !(range.get(0).doubleValue() < range.get(1).doubleValue())) {
            throw entry.problem("range", "must be " + wanted + ".");
        }
        return new FormField(
                entry.requiredText("name"),
                entry.requiredText("prompt"),
                type,
                entry.keyword("when", When.BEFORE),
                entry.flag("required", true),
                type == Type.CHOICE ? entry.distinctTexts("choices") : List.of(),
                range.get(0).doubleValue(),
                range.get(1).doubleValue());
    }
}
