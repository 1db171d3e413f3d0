package dev.opbn.tools.collect.store;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A study's people and answers at one moment.
 *
 * @param people by their numbers, in the order of their arrival
 * @param form the names of the questionnaire's entries, past and present
 */
public record StudySnapshot(
        StudyFacts facts, Map<Long, Participant> people, List<StoredAnswer> answers, List<String> form) {
    public static StudySnapshot read(Sql sql) {
        Map<Long, Participant> people = new LinkedHashMap<>();
        new ParticipantRows(sql).all().forEach(person -> people.put(person.number(), person));
        return new StudySnapshot(
                StudyFacts.read(sql),
                people,
                new AnswerRows(sql).all(),
                sql.list(row -> row.getString("name"), "SELECT name FROM form_field ORDER BY number"));
    }

    public Participant authorOf(StoredAnswer answer) {
        return Objects.requireNonNull(people.get(answer.trial().participant()));
    }

    /** The ids of {@link StoredAnswer#itemsInOrder}. */
    public List<String> idsInOrder(StoredAnswer answer) {
        return idsOf(answer.itemsInOrder(facts.format()));
    }

    public List<String> idsOf(List<Integer> items) {
        return items.stream().map(item -> facts.items().get(item).id()).toList();
    }
}
