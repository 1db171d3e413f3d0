package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.jspecify.annotations.Nullable;

/** The rows of a sheet, streamed, as the text that a CSV file of it would hold. */
final class SheetRows implements Rows {
    /** Of a number format: quoted text, colours, locales and escaped characters, none of which make it a date's. */
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");

    private static final Pattern DATE_FIELD = Pattern.compile("[dmyhs]", Pattern.CASE_INSENSITIVE);

    /** Excel's own precision. Beyond it, 0.1 + 0.2 is not 0.3. */
    private static final MathContext DIGITS = new MathContext(15);

    private final TableFile file;
    private final int margin;
    private final String unit;
    private final ReadableWorkbook book;
    private final Map<String, Boolean> dateFormats = new HashMap<>();
    private @Nullable Iterator<org.dhatim.fastexcel.reader.Row> rows;

    SheetRows(TableFile file, int margin) {
        this.file = file;
        this.margin = margin;
        unit = "sheet " + quote(file.sheet()) + ", row";
        book = Workbook.open(file.path());
    }

    @Override
    public @Nullable Row next() {
        return Workbook.reading(file.path(), this::nextFilled).orElse(null);
    }

    private Optional<Row> nextFilled() throws IOException {
        if (rows == null) {
            rows = book.findSheet(file.sheet()).orElseThrow().openStream().iterator();
        }
        while (rows.hasNext()) {
            org.dhatim.fastexcel.reader.Row stored = rows.next();
            List<String> cells = new ArrayList<>();
            Row row = new Row(file.path(), unit, stored.getRowNum(), cells);
            long characters = 0;
            for (Cell cell : stored) {
                String text = cell == null ? "" : text(cell, row);
                characters += text.length();
                cells.add(text);
            }
            String mend = "Save so wide a table as .npy.";
            if (cells.size() > Limits.TABLE_COLUMNS || characters > Limits.ROW_CHARACTERS) {
                Limits.requireAtMost(row.place(), cells.size(), "columns", Limits.TABLE_COLUMNS, mend);
                Limits.requireAtMost(row.place(), characters, "characters", Limits.ROW_CHARACTERS, mend);
            }
            List<String> before = cells.subList(0, Math.min(margin, cells.size()));
            if (!before.stream().allMatch(String::isEmpty)) {
                throw row.problem("a cell stands to the left of the table. Move it, or empty it.");
            }
            before.clear();
            if (row.filledWidth() > 0) {
                return Optional.of(row);
            }
        }
        return Optional.empty();
    }

    private String text(Cell cell, Row row) {
        // Only a formula that may give empty text has reason to store nothing.
        if (cell.getFormula() != null
                && cell.getValue() == null
                && !cell.getFormula().contains("\"\"")) {
            throw row.problem("the formula in " + cell.getAddress()
                    + " has no stored value. Open the workbook in a spreadsheet program, and save it.");
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            char[] text = cell.getText().toCharArray();
            return RowBuilder.trimmed(text, 0, text.length);
        }
        String format = Objects.requireNonNullElse(cell.getDataFormatString(), "");
        if (isDate(cell, format)) {
            return cell.asDate().toString().replace("T00:00", "");
        }
        BigDecimal rounded = (number.scale() > 0 ? number.round(DIGITS) : number).stripTrailingZeros();
        String text = Math.abs(rounded.scale()) > DIGITS.getPrecision() ? rounded.toString() : rounded.toPlainString();
        // The format 000 shows the id 7 as 007.
        boolean padded = format.length() > text.length() && format.matches("0+") && Numbers.isIndex(text);
        return padded ? format.substring(text.length()) + text : text;
    }

    /** A date is stored as a count of days, which must not pass for a rating or a feature. */
    private boolean isDate(Cell cell, String format) {
        int id = Objects.requireNonNullElse(cell.getDataFormatId(), 0);
        boolean builtIn = (id >= 14 && id <= 22) || (id >= 45 && id <= 47);
        return builtIn
                || dateFormats.computeIfAbsent(
                        format,
                        absent -> DATE_FIELD
                                .matcher(LITERALS.matcher(format).replaceAll(""))
                                .find());
    }

    @Override
    public void close() {
        try {
            book.close();
        } catch (IOException e) {
            throw InputFiles.unreadable(file.path(), e);
        }
    }
}
