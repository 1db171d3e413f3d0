package dev.opbn.datasets.internal.io;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes CSV a cell at a time, in UTF-8 and the same in every locale. Text that a spreadsheet would run as a formula
 * gets a leading apostrophe, unless the output is raw. Call {@link #flush} at the end; the stream is never closed.
 * Failures are {@link UncheckedIOException}s.
 */
public final class CsvOutput implements Flushable {
    /** For programs that split at these too. */
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
    };

    private final CsvWriter writer;
    private final boolean raw;
    private final List<String> cells = new ArrayList<>();

    public CsvOutput(OutputStream out) {
        this(out, false);
    }

    public CsvOutput(OutputStream out, boolean raw) {
        this(new OutputStreamWriter(out, StandardCharsets.UTF_8), raw);
    }

    public CsvOutput(Writer out, boolean raw) {
        this.writer = CsvWriter.builder()
                .quoteStrategy(OTHER_SEPARATORS)
                .lineDelimiter(LineDelimiter.LF)
                .build(out);
        this.raw = raw;
    }

    public CsvOutput text(String text) {
        return cell(raw ? text : FormulaGuard.add(text));
    }

    public CsvOutput number(long value) {
        return cell(Long.toString(value));
    }

    /** With enough digits to read back the same; {@code NaN} is an empty cell. */
    public CsvOutput number(float value) {
        return cell(Float.isNaN(value) ? "" : Float.toString(value));
    }

    public CsvOutput number(double value) {
        return cell(Double.isNaN(value) ? "" : Double.toString(value));
    }

    public CsvOutput numbers(float[] values) {
        for (float value : values) {
            number(value);
        }
        return this;
    }

    public void endRow() {
        writer.writeRecord(cells);
        cells.clear();
    }

    /** A whole row of text. */
    public void row(List<String> texts) {
        texts.forEach(this::text);
        endRow();
    }

    public void row(String... texts) {
        row(List.of(texts));
    }

    @Override
    public void flush() {
        try {
            writer.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private CsvOutput cell(String cell) {
        cells.add(cell);
        return this;
    }
}
