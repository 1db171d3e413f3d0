package dev.opbn.tools.collect.store;

import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.design.Keywords;
import dev.opbn.tools.collect.design.StudyTask;
import dev.opbn.tools.collect.design.TrialFormat;
import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Random;

/**
 * What the database knows of a study, apart from its people.
 *
 * @param seed of the trials that everyone is asked
 * @param token of the dashboard
 */
public record StudyFacts(TrialFormat format, List<Stimulus> items, long seed, String token) {
    /** Makes the database of a new study. */
    public static StudyFacts create(Database database, TrialFormat format, List<Stimulus> items) {
        try (Sql sql = database.create()) {
            return sql.atomically(() -> {
                sql.update(
                        "INSERT INTO study VALUES ('', 0, 0, 0, 0, '', '', ?, ?, '[]')",
                        new Random().nextLong(),
                        Secrets.token());
                storeFormat(sql, format);
                for (int number = 0; number < items.size(); number++) {
                    Stimulus item = items.get(number);
                    sql.update(
                            "INSERT INTO item VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                            number,
                            item.id(),
                            item.shown(),
                            item.aspect(),
                            item.file(),
                            item.sha256(),
                            Keywords.of(item.media()),
                            item.audible());
                }
                return read(sql);
            });
        }
    }

    public static StudyFacts read(Sql sql) {
        List<Stimulus> items = sql.list(StudyFacts::item, "SELECT * FROM item ORDER BY number");
        return sql.first(
                        row -> new StudyFacts(format(row), items, row.getLong("seed"), row.getString("token")),
                        "SELECT * FROM study")
                .orElseThrow();
    }

    static void storeFormat(Sql sql, TrialFormat format) {
        sql.update(
                "UPDATE study SET task = ?, options = ?, picks = ?, lowest = ?, highest = ?, low_end = ?, high_end = ?, piles = ?",
                Keywords.of(format.task()),
                format.options(),
                format.picks(),
                format.scale().lowest(),
                format.scale().highest(),
                format.scale().lowEnd(),
                format.scale().highEnd(),
                JsonCells.write(format.piles()));
    }

    public List<String> ids() {
        return items.stream().map(Stimulus::id).toList();
    }

    public Stimulus.Media media() {
        return items.get(0).media();
    }

    /** Opens the preview. It is a hash of the token, so it can be shared without opening the dashboard. */
    public String previewKey() {
        return Secrets.sha256(token.getBytes(StandardCharsets.UTF_8)).substring(0, token.length());
    }

    private static TrialFormat format(ResultSet row) throws SQLException {
        return new TrialFormat(
                Keywords.parse(StudyTask.class, row.getString("task")).orElseThrow(),
                row.getInt("options"),
                row.getInt("picks"),
                new TrialFormat.Scale(
                        row.getInt("lowest"),
                        row.getInt("highest"),
                        row.getString("low_end"),
                        row.getString("high_end")),
                JsonCells.read(row.getString("piles"), JsonCells.NAMES));
    }

    private static Stimulus item(ResultSet row) throws SQLException {
        return new Stimulus(
                row.getString("id"),
                Keywords.parse(Stimulus.Media.class, row.getString("media")).orElseThrow(),
                row.getString("shown"),
                Sql.numberOrNaN(row, "aspect"),
                row.getBoolean("audible"),
                row.getString("file"),
                row.getString("sha256"));
    }
}
