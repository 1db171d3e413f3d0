package dev.opbn.tools.collect.store;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.tools.collect.design.FormField;
import dev.opbn.tools.collect.design.StudyDesign;
import dev.opbn.tools.collect.design.TrialFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Brings the database in line with {@code study.toml}, unless that would alter the meaning of stored answers. */
public final class DesignChange {
    private static final String WITHDRAW = "UPDATE trial SET token = NULL, sampler = NULL, items = NULL";

    private final Sql sql;
    private final StudyDesign design;
    private final Path file;

    private DesignChange(Sql sql, StudyDesign design, Path file) {
        this.sql = sql;
        this.design = design;
        this.file = file;
    }

    /**
     * Changes all or nothing, and returns the facts as they then are.
     *
     * @param file where the design was read, for messages
     */
    public static StudyFacts apply(Database database, StudyDesign design, Path file) {
        try (Sql sql = database.openForWriting()) {
            DesignChange change = new DesignChange(sql, design, file);
            return sql.atomically(() -> {
                change.adoptFormat();
                change.adoptQuestions();
                change.adoptForm();
                return StudyFacts.read(sql);
            });
        }
    }

    private void adoptFormat() {
        TrialFormat stored = StudyFacts.read(sql).format();
        if (stored.equals(design.format())) {
            return;
        }
        if (new AnswerRows(sql).count() > 0) {
            throw refusal("the stored answers are to the task " + stored.inWords() + ", not "
                    + design.format().inWords());
        }
        StudyFacts.storeFormat(sql, design.format());
        sql.update(WITHDRAW);
    }

    private void adoptQuestions() {
        List<Map.Entry<String, String>> stored =
                sql.list(row -> Map.entry(row.getString("name"), row.getString("prompt")), "SELECT * FROM question");
        for (Map.Entry<String, String> question : stored) {
            if (!question.getValue().equals(design.prompts().get(question.getKey()))) {
                retire(question.getKey(), question.getValue());
            }
        }
        design.prompts()
                .forEach((name, prompt) -> sql.update("INSERT OR IGNORE INTO question VALUES (?, ?)", name, prompt));
    }

    /** Trials that are on someone's screen lose their tokens, since their answers would be to the old prompt. */
    private void retire(String name, String prompt) {
        String answers = "SELECT count(*) FROM answer JOIN trial USING (participant, position) WHERE question = ?";
        if (sql.number(answers, name) > 0) {
            throw refusal(
                    "there are stored answers to the question " + quote(name) + " with the prompt \"" + prompt + "\"");
        }
        String successor =
                design.prompts().containsKey(name) ? name : design.questions().get(0);
        sql.update(WITHDRAW + ", question = ? WHERE question = ?", successor, name);
        sql.update("DELETE FROM question WHERE name = ?", name);
    }

    /** An entry that was answered keeps its column when it is no longer asked. */
    private void adoptForm() {
        sql.update("DELETE FROM form_field WHERE name NOT IN (SELECT key FROM participant, json_each(form))");
        for (FormField field : design.form()) {
            sql.update("INSERT OR IGNORE INTO form_field VALUES (NULL, ?, ?)", field.name(), field.prompt());
            String asked = sql.first(
                            row -> row.getString("prompt"), "SELECT * FROM form_field WHERE name = ?", field.name())
                    .orElseThrow();
            if (!asked.equals(field.prompt())) {
                throw refusal("there are stored answers to the form's " + quote(field.name()) + " with the prompt \""
                        + asked + "\"");
            }
        }
    }

    private InputException refusal(String reason) {
        return new InputException(
                file + " would change what answers mean: " + reason + ". Put that back, or make a new study.");
    }
}
