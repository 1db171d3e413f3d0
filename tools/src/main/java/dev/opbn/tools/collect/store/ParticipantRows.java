package dev.opbn.tools.collect.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The table of participants. */
public record ParticipantRows(Sql sql) {
    public Optional<Participant> find(String id) {
        return sql.first(ParticipantRows::read, "SELECT * FROM participant WHERE id = ?", id);
    }

    List<Participant> all() {
        return sql.list(ParticipantRows::read, "SELECT * FROM participant ORDER BY number");
    }

    public long count() {
        return sql.number("SELECT count(*) FROM participant");
    }

    public long countFinishedOrActiveSince(Instant time) {
        return sql.number(
                "SELECT count(*) FROM participant WHERE answered = planned OR active >= ?", time.toEpochMilli());
    }

    public Participant add(String id, Map<String, String> link, List<PlannedTrial> plan, Instant now) {
        sql.update(
                "INSERT INTO participant VALUES (NULL, ?, ?, ?, ?, ?, 0, ?, '{}')",
                id,
                JsonCells.write(link),
                now.toEpochMilli(),
                now.toEpochMilli(),
                plan.size(),
                plan.stream()
                        .filter(trial -> trial.kind() == TrialKind.PRACTICE)
                        .count());
        return find(id).orElseThrow();
    }

    public void renewPlace(Participant person, Instant now) {
        sql.update("UPDATE participant SET active = ? WHERE number = ?", now.toEpochMilli(), person.number());
    }

    public void replaceLink(Participant person, Map<String, String> link) {
        sql.update("UPDATE participant SET link = ? WHERE number = ?", JsonCells.write(link), person.number());
    }

    public void addToForm(Participant person, Map<String, String> answers) {
        sql.update(
                "UPDATE participant SET form = json_patch(form, ?) WHERE number = ?",
                JsonCells.write(answers),
                person.number());
    }

    private static Participant read(ResultSet row) throws SQLException {
        return new Participant(
                row.getLong("number"),
                row.getString("id"),
                JsonCells.read(row.getString("link"), JsonCells.TEXTS),
                Instant.ofEpochMilli(row.getLong("started")),
                Instant.ofEpochMilli(row.getLong("active")),
                row.getInt("planned"),
                row.getInt("answered"),
                row.getInt("practice"),
                JsonCells.read(row.getString("form"), JsonCells.TEXTS));
    }
}
