package dev.opbn.tools.collect.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The table of answers. Nothing in it is ever changed or removed. */
public record AnswerRows(Sql sql) {
    /** Also moves the person on to their next trial. */
    public void add(DrawnTrial trial, Reply reply, Instant now) {
        sql.update(
                "INSERT INTO answer VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                trial.participant(),
                trial.position(),
                JsonCells.write(reply.choice()),
                reply.rating(),
                reply.milliseconds(),
                now.toEpochMilli(),
                reply.placing() == null ? null : JsonCells.write(reply.placing()));
        sql.update("UPDATE participant SET answered = answered + 1 WHERE number = ?", trial.participant());
    }

    public Optional<Reply> to(DrawnTrial trial) {
        return sql.first(
                AnswerRows::reply,
                "SELECT * FROM answer WHERE participant = ? AND position = ?",
                trial.participant(),
                trial.position());
    }

    public long count() {
        return sql.number("SELECT max(number) FROM answer");
    }

    /** In the order of their arrival. */
    List<StoredAnswer> all() {
        return sql.list(
                row -> new StoredAnswer(TrialRows.read(row), reply(row), Instant.ofEpochMilli(row.getLong("time"))),
                "SELECT * FROM answer JOIN trial USING (participant, position) ORDER BY answer.number");
    }

    private static Reply reply(ResultSet row) throws SQLException {
        String placing = row.getString("placing");
        return new Reply(
                JsonCells.read(row.getString("choice"), JsonCells.NUMBERS),
                Sql.numberOrNaN(row, "rating"),
                placing == null ? null : JsonCells.read(placing, JsonCells.PLACING),
                Sql.numberOrNaN(row, "milliseconds"));
    }
}
