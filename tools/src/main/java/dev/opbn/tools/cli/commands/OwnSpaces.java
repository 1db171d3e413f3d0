package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The spaces that {@code map --by} sets side by side. */
final class OwnSpaces {
    private OwnSpaces() {}

    static boolean arePeople(String column) {
        return column.equalsIgnoreCase("annotator");
    }

    /** Each group's is fitted to its answers alone, so that it owes nothing to the others. */
    static Map<String, Embedding> ofGroups(Judgments answers, String name, Function<Judgments, Model> train) {
        Judgments.Column column = answers.column(name).orElseThrow();
        Map<String, Embedding> spaces = new TreeMap<>();
        for (int code : IntStream.range(0, answers.size())
                .map(column::code)
                .filter(code -> code >= 0)
                .distinct()
                .toArray()) {
            spaces.put(
                    column.values().get(code),
                    train.apply(answers.select(row -> column.code(row) == code)).embedding());
        }
        if (spaces.size() < 2) {
            throw new InputException(
                    "The column " + Words.quote(name) + " has fewer than two values in these answers.");
        }
        return spaces;
    }
}
