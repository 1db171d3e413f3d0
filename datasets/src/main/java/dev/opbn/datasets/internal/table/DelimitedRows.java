package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rows of a text file under one separator, with cells trimmed and blank rows left out. */
final class DelimitedRows implements Rows {
    /** A quotation mark that text does not hold. */
    private static final char NO_QUOTE = '\u001e';

    private final @Nullable Charset encoding;
    private final Path path;
    private final RowBuilder builder;
    private final CsvReader<Row> reader;
    private final Iterator<Row> records;
    private long lastLine;

    DelimitedRows(Dialect dialect) {
        path = dialect.file().path();
        encoding = dialect.file().encoding();
        char separator = dialect.separator();
        builder = new RowBuilder(path, separator);
        // The search for a byte-order mark pads a shorter file with NULs.
        boolean mayHaveMark = InputFiles.start(path).length() >= Integer.BYTES;
        try {
            reader = CsvReader.builder()
                    .fieldSeparator(separator)
                    .quoteCharacter(dialect.quoted() ? '"' : NO_QUOTE)
                    .detectBomHeader(mayHaveMark)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .trimWhitespacesAroundQuotes(separator > ' ')
                    .maxBufferSize(Limits.ROW_CHARACTERS)
                    .build(
                            builder,
                            InputFiles.open(path),
                            Objects.requireNonNullElse(encoding, StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(path, Objects.requireNonNull(e.getCause()));
        }
        records = reader.iterator();
    }

    @Override
    public @Nullable Row next() {
        try {
            while (records.hasNext()) {
                Row row = records.next();
                lastLine = row.line();
                if (builder.metUndecodable()) {
                    throw row.problem(undecodable());
                }
                if (row.filledWidth() > 0 && !isFence(row)) {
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

    /** A table that was copied from a chat keeps its Markdown fence. */
    private static boolean isFence(Row row) {
        return row.cell(0).startsWith("```") && row.filledWidth() == 1;
    }

    private String undecodable() {
        String save = "Save the file as UTF-8 (in Excel, \"CSV UTF-8\")";
        return encoding == null
                ? "this is not UTF-8 text. " + save + "."
                : "this is not " + encoding + " text. " + save
                        + ", or name its encoding. For Excel's plain CSV on Windows, in western Europe and the Americas, add "
                        + option("encoding", "windows-1252") + ".";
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
