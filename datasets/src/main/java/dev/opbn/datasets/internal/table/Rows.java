package dev.opbn.datasets.internal.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of a text file under one separator, with cells trimmed and blank rows left out. */
public final class Rows implements AutoCloseable {
    /** A separator that text does not hold. */
    public static final char WHOLE_LINES = '\u001f';

    private final Path path;
    private final RowBuilder builder;
    private final CsvReader<Row> reader;
    private final Iterator<Row> records;
    private long lastLine;

    public Rows(Path path, char separator) {
        this.path = path;
        builder = new RowBuilder(path, separator);
        // The search for a byte-order mark pads a shorter file with NULs.
        boolean mayHaveMark = InputFiles.start(path).length() >= Integer.BYTES;
        try {
            reader = CsvReader.builder()
                    .fieldSeparator(separator)
                    .detectBomHeader(mayHaveMark)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(separator > ' ')
                    .maxBufferSize(Limits.ROW_CHARACTERS)
                    .build(builder, InputFiles.open(path));
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(path, Objects.requireNonNull(e.getCause()));
        }
        records = reader.iterator();
    }

    /** Null at the end. */
    public @Nullable Row next() {
        try {
            while (records.hasNext()) {
                Row row = records.next();
                lastLine = row.line();
                if (builder.metUndecodable()) {
                    throw row.problem("this is not UTF-8 text. Save the file as UTF-8 (in Excel, \"CSV UTF-8\").");
                }
                if (row.filledWidth() > 0) {
                    return row;
                }
            }
            return null;
        } catch (CsvParseException e) {
            if (e.getCause() instanceof IOException cause) {
                throw InputFiles.unreadable(path, cause);
            }
            throw new InputException(
                    path + (lastLine == 0 ? ", first row" : ", the row after line " + lastLine)
                            + ": a quotation mark is out of place or never closed, or the row is past the limit of "
                            + Words.number(Limits.TABLE_COLUMNS)
                            + " columns or " + Words.number(Limits.ROW_CHARACTERS)
                            + " characters. Mend the quotes, or save so wide a table as .npy.",
                    e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(path, Objects.requireNonNull(e.getCause()));
        }
    }

    @Override
    public void close() {
        try {
            reader.close();
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
    }
}
