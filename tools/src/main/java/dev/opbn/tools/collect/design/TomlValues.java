package dev.opbn.tools.collect.design;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/**
 * The values of a TOML table, each checked for its type and range.
 *
 * @param place how a message refers to a key
 */
record TomlValues(TomlTable table, UnaryOperator<String> place) {
    void allowOnly(List<String> keys) {
        for (String key : table.keySet()) {
            if (!keys.contains(key)) {
                throw problem(key, "is not known here. Use one of: " + String.join(", ", keys) + ".");
            }
        }
    }

    boolean has(String key) {
        return table.contains(List.of(key));
    }

    boolean flag(String key, boolean otherwise) {
        return get(key, Boolean.class, otherwise, "true or false");
    }

    /** Empty if there is none. */
    TomlTable table(String key, String wanted) {
        return get(key, TomlTable.class, Toml.parse(""), wanted);
    }

    /** Two or more, for people to choose among. */
    List<String> distinctTexts(String key) {
        String wanted = "a list of two or more different texts, such as [\"Sweet\", \"Sour\"]";
        List<String> texts = list(key, String.class, List.of(), wanted).stream()
                .map(String::strip)
                .toList();
        if (texts.size() < 2 || texts.contains("") || Set.copyOf(texts).size() < texts.size()) {
            throw problem(key, "must be " + wanted + ".");
        }
        return texts;
    }

    String text(String key, String otherwise) {
        return get(key, String.class, otherwise, "text in double quotes").strip();
    }

    String requiredText(String key) {
        String text = text(key, "");
        if (text.isEmpty()) {
            throw problem(key, "needs a value.");
        }
        return text;
    }

    int whole(String key, int otherwise, int least, int most) {
        String wanted = "a whole number from " + least + " to " + Words.number(most);
        long value = get(key, Long.class, (long) otherwise, wanted);
        if (value < least || value > most) {
            throw problem(key, "must be " + wanted + ", not " + value + ".");
        }
        return (int) value;
    }

    double share(String key, double otherwise) {
        double value = get(key, Number.class, otherwise, "a number from 0 to 1").doubleValue();
        if (value >= 0 && value <= 1) {
            return value;
        }
        throw problem(key, "must be a number from 0 to 1, not " + value + ".");
    }

    <E extends Enum<E>> E keyword(String key, E otherwise) {
        Class<E> type = otherwise.getDeclaringClass();
        String word = text(key, Keywords.of(otherwise));
        List<String> known =
                Stream.of(type.getEnumConstants()).map(Keywords::of).toList();
        return Keywords.parse(type, word)
                .orElseThrow(() -> problem(key, "must be one of " + Words.some(known) + ", not " + quote(word) + "."));
    }

    <T> List<T> list(String key, Class<T> type, List<T> otherwise, String wanted) {
        Object value = table.get(List.of(key));
        if (value == null) {
            return otherwise;
        }
        if (value instanceof TomlArray array && array.toList().stream().allMatch(type::isInstance)) {
            return array.toList().stream().map(type::cast).toList();
        }
        throw problem(key, "must be " + wanted + ".");
    }

    InputException problem(String key, String message) {
        return new InputException(place.apply(key) + " " + message);
    }

    private <T> T get(String key, Class<T> type, T otherwise, String wanted) {
        Object value = table.get(List.of(key));
        if (value != null && !type.isInstance(value)) {
            throw problem(key, "must be " + wanted + ".");
        }
        return value == null ? otherwise : type.cast(value);
    }
}
