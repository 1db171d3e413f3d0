package dev.opbn.tools.collect.store;

import dev.opbn.datasets.InputException;
import dev.opbn.tools.collect.common.Bundled;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Function;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** A study's SQLite file. With its write-ahead log, readers and the one writer never wait for each other. */
public record Database(Path file) {
    private static final int SCHEMA = 2;

    /** "OPBN" in ASCII. */
    private static final int APPLICATION_ID = 0x4F50424E;

    private static final int BUSY_MILLISECONDS = 10_000;

    /** Holds the latest commits while a server runs, and after one was killed. */
    public Path log() {
        return Path.of(file + "-wal");
    }

    public Tally tally() {
        return new Tally(Path.of(file + "-confirmed"));
    }

    /** Makes the file and its tables, and returns the connection that is to fill them. */
    Sql create() {
        Sql sql = connect(address(), new SQLiteConfig());
        sql.script("PRAGMA application_id = " + APPLICATION_ID);
        return upgraded(sql);
    }

    /** A connection whose commits are on the disk when they return. On macOS, that takes fullfsync. */
    public Sql openForWriting() {
        Sql sql = open(false);
        sql.script(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON");
        return upgraded(sql);
    }

    /** Reads the database as it is at one moment. An earlier schema stays as it is, since its server may be running. */
    public <T> T read(Function<Sql, T> reading) {
        try (Sql stored = openForReading();
                Sql sql = schemaOf(stored) < SCHEMA ? upgraded(copyInMemory()) : stored) {
            return sql.atomically(() -> reading.apply(sql));
        } catch (StoreException e) {
            throw e.isDamage() ? new InputException(file + " is damaged. Restore it from a backup.", e) : e;
        }
    }

    /** Writes the database as it is at one moment, as a single file. */
    public void copyTo(Path copy) {
        try (Sql sql = openForReading()) {
            sql.update("VACUUM INTO ?", copy.toAbsolutePath().toString());
        }
    }

    /** The study without its people, in memory, and gone when it is closed. */
    public Sql openForPreview() {
        Sql sql = copyInMemory();
        sql.script("DELETE FROM answer; DELETE FROM trial; DELETE FROM participant; VACUUM");
        return sql;
    }

    private Sql copyInMemory() {
        Sql sql = connect(":memory:", new SQLiteConfig());
        sql.restoreFrom(address());
        return sql;
    }

    /** Each schema's script starts from the schema before it. */
    private static Sql upgraded(Sql sql) {
        return sql.atomically(() -> {
            for (long next = schemaOf(sql) + 1; next <= SCHEMA; next++) {
                sql.script(Bundled.text("store/schema-" + next + ".sql") + "PRAGMA user_version = " + next);
            }
            return sql;
        });
    }

    /** The last connection that may write deletes the log, even a damaged one. One that may not leaves a new log behind. */
    private Sql openForReading() {
        return open(Files.exists(log()));
    }

    private Sql open(boolean readOnly) {
        SQLiteConfig existing = new SQLiteConfig();
        existing.setReadOnly(readOnly);
        existing.resetOpenMode(SQLiteOpenMode.CREATE);
        Sql sql = connect(address(), existing);
        try {
            requireKnownSchema(sql);
            return sql;
        } catch (RuntimeException e) {
            sql.close();
            throw e;
        }
    }

    private void requireKnownSchema(Sql sql) {
        if (sql.number("PRAGMA application_id") != APPLICATION_ID) {
            throw new InputException(file + " is not a study's database. Restore it from a backup.");
        }
        if (schemaOf(sql) > SCHEMA) {
            throw new InputException(file + " has schema " + schemaOf(sql) + ", and this release reads up to " + SCHEMA
                    + ". Use a later release.");
        }
    }

    private static long schemaOf(Sql sql) {
        return sql.number("PRAGMA user_version");
    }

    /** A URI, since the driver would take a ? in a plain path for the start of its options. */
    private String address() {
        return file.toUri().toString();
    }

    private static Sql connect(String address, SQLiteConfig config) {
        config.setBusyTimeout(BUSY_MILLISECONDS);
        try {
            return new Sql(config.createConnection("jdbc:sqlite:" + address));
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
