package dev.opbn.tools.collect.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;

/** One connection, for one thread at a time. Values are always bound, and failures are {@link StoreException}s. */
public final class Sql implements AutoCloseable {
    private final Connection connection;

    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** Null, which JDBC reads as 0, is NaN. SQLite stores NaN as null. */
    static double numberOrNaN(ResultSet row, String column) throws SQLException {
        double value = row.getDouble(column);
        return row.wasNull() ? Double.NaN : value;
    }

    /** Does all of the work or none, and sees the database as it was at one moment. */
    <T> T atomically(Supplier<T> work) {
        script("BEGIN");
        try {
            T result = work.get();
            script("COMMIT");
            return result;
        } catch (RuntimeException | Error failure) {
            try {
                script("ROLLBACK");
            } catch (StoreException undoneAlready) {
                failure.addSuppressed(undoneAlready); // SQLite rolls back by itself when the disk is full.
            }
            throw failure;
        }
    }

    void script(String statements) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /** Replaces all that this database holds by another's content. */
    void restoreFrom(String address) {
        try {
            int result = connection.unwrap(SQLiteConnection.class).getDatabase().restore("main", address, null);
            if (result != SQLiteErrorCode.SQLITE_OK.code) {
                throw new SQLException("It could not be copied", null, result);
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    void update(String statement, @Nullable Object... values) {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, values);
            prepared.execute();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    <T> List<T> list(RowReader<T> reader, String query, Object... values) {
        try (PreparedStatement prepared = connection.prepareStatement(query)) {
            bind(prepared, values);
            try (ResultSet rows = prepared.executeQuery()) {
                List<T> read = new ArrayList<>();
                while (rows.next()) {
                    read.add(reader.read(rows));
                }
                return read;
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    <T> Optional<T> first(RowReader<T> reader, String query, Object... values) {
        return list(reader, query, values).stream().findFirst();
    }

    long number(String query, Object... values) {
        return first(row -> row.getLong(1), query, values).orElseThrow();
    }

    private static void bind(PreparedStatement prepared, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            prepared.setObject(i + 1, values[i]);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
