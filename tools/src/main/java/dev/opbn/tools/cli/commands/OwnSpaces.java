package dev.opbn.tools.cli.commands;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The spaces that {@code map --by} sets side by side. Each is made when it is asked for, so that few are held at once. */
final class OwnSpaces {
    private OwnSpaces() {}

    static boolean arePeople(String column) {
        return column.equalsIgnoreCase("annotator");
    }

    /** @param answers if there are any, only those who gave them get a space */
    static Map<String, Supplier<Embedding>> ofPeople(Model model, Judgments answers) {
        Set<String> asked = IntStream.range(0, answers.size())
                .map(answers::annotator)
                .filter(person -> person >= 0)
                .mapToObj(answers.annotators()::get)
                .collect(Collectors.toSet());
        Map<String, Supplier<Embedding>> spaces = new TreeMap<>();
        model.annotators().stream()
                .map(Annotator::name)
                .filter(name -> answers.size() == 0 || asked.contains(name))
                .forEach(name -> spaces.put(name, () -> model.embeddingOf(name)));
        return spaces;
    }

    /** Each group's is fitted to its answers alone, so that it owes nothing to the others. */
    static Map<String, Supplier<Embedding>> ofGroups(Judgments answers, String name, Function<Judgments, Model> train) {
        Judgments.Column column = answers.column(name).orElseThrow();
        Map<String, Supplier<Embedding>> spaces = new TreeMap<>();
        for (int code : IntStream.range(0, answers.size())
                .map(column::code)
                .filter(code -> code >= 0)
                .distinct()
                .toArray()) {
            spaces.put(
                    column.values().get(code),
                    () -> train.apply(answers.select(row -> column.code(row) == code))
                            .embedding());
        }
        return spaces;
    }
}
