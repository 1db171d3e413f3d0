package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.ColumnSurvey;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.IdList;
import dev.opbn.datasets.internal.table.InputFormat;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.Table;
import dev.opbn.datasets.internal.table.TableFile;
import it.unimi.dsi.fastutil.objects.Object2LongOpenHashMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table with a row for each item. It is read twice: first to count the rows and learn which columns hold numbers,
 * so that every batch of the second reading has the same columns.
 */
final class ItemTable implements AutoCloseable {
    private final TableFile path;
    private final Table table;
    private final Header header;
    private final ColumnSurvey survey;
    private final int idColumn;
    private final Numbers numbers;
    private final @Nullable Ids listedIds;
    private final List<String> notes;
    private final Object2LongOpenHashMap<String> lineOfId = new Object2LongOpenHashMap<>();

    ItemTable(Path file, ItemOptions options) {
        Path idList = options.ids;
        table = withHeader(open(file, options));
        path = table.file();
        header = table.header();
        survey = new ColumnSurvey(table);
        if (survey.rows() == 0) {
            throw new InputException(path + " has a header but no items. Add a row for each item.");
        }
        notes = new ArrayList<>(table.notes());
        if (path.isSheet() && options.sheet == null) {
            notes.add(file + ": the items were read from the sheet " + quote(path.sheet()) + ".");
        }
        survey.totalsWarning().ifPresent(notes::add);
        idColumn = table.hasHeaderRow() ? findIdColumn(idList != null) : -1;
        numbers = survey.numbers(idColumn);
        listedIds =
                idColumn < 0 && idList != null ? IdList.readFor(idList, options.encoding, path, survey.rows()) : null;
        if (!table.hasHeaderRow()) {
            notes.add(path + " has no header, so every column was read as a feature"
                    + (listedIds == null ? ", and the ids are the row numbers from 0." : "."));
        }
        Set<String> seen = new HashSet<>();
        for (String name : header.names()) {
            if (!name.isEmpty() && !seen.add(name)) {
                throw new InputException(path + " has two columns named " + quote(name) + ". Rename one.");
            }
        }
        for (int column = 0; column < header.size(); column++) {
            if (column != idColumn && isUnnamed(column) && survey.kind(column) != ColumnSurvey.Kind.EMPTY) {
                notes.add(path + ": column " + (column + 1) + " has no name, and was left out.");
            }
        }
    }

    private static Table open(Path path, ItemOptions options) {
        String text = options.textColumn;
        List<TableFile> files = options.sheet != null && InputFormat.of(path) == InputFormat.WORKBOOK
                ? TableFile.named(path, List.of(options.sheet))
                : TableFile.all(path, options.encoding);
        List<Table> tables = files.stream()
                .map(file -> Table.open(
                        file,
                        (names, below) ->
                                names.find("id") >= 0 || (text != null && names.findExactlyOrLoosely(text) >= 0)))
                .toList();
        List<Table> meant = tables.size() == 1
                ? tables
                : tables.stream().filter(Table::hasHeaderRow).toList();
        if (meant.size() != 1) {
            String likeliest = (meant.isEmpty() ? tables : meant).get(0).file().sheet();
            throw new InputException(path + " has the sheets " + Words.some(TableFile.sheets(files))
                    + ". Name the one that holds the items, as in " + option("sheet", likeliest) + ".");
        }
        return meant.get(0);
    }

    /** Without an id column, the first row is the header unless it is a row of a bare matrix. */
    private static Table withHeader(Table table) {
        if (table.hasHeaderRow()) {
            return table;
        }
        Row first = table.sample().get(0);
        List<String> numbers =
                IntStream.range(0, first.size()).mapToObj(Integer::toString).toList();
        boolean numeric =
                first.cells().stream().allMatch(cell -> Numbers.isNumberOrMissing(cell) || Cells.isBoolean(cell));
        boolean pandasHeader = first.cells().equals(numbers)
                || (first.cell(0).isEmpty()
                        && first.cells().subList(1, first.size()).equals(numbers.subList(0, first.size() - 1)));
        if (numeric && !pandasHeader) {
            return table.named(numbers);
        }
        if (!pandasHeader && first.cells().stream().anyMatch(cell -> Numbers.isNumber(cell) && !cell.matches("\\d+"))) {
            throw first.problem("the table seems to have no header. Add one that names the ids' column id.");
        }
        return table.withFirstRowAsHeader();
    }

    private int findIdColumn(boolean idsAreListed) {
        int named = header.find("id");
        if (named >= 0) {
            return named;
        }
        if (idsAreListed) {
            return -1;
        }
        if (isUnnamed(0) || survey.kind(0) == ColumnSurvey.Kind.TEXT) {
            notes.add(path + " has no id column, so its first column was read as the ids.");
            return 0;
        }
        throw new InputException(path + " has no id column: its header is " + Words.some(header.names())
                + ". Name the ids' column id, or list the ids with " + option("ids") + ".");
    }

    /** pandas and R write their row index under an empty name, which pandas reads back as "Unnamed: 0". */
    private boolean isUnnamed(int column) {
        return name(column).isEmpty() || name(column).startsWith("Unnamed: ");
    }

    int size() {
        return survey.rows();
    }

    List<String> notes() {
        return notes;
    }

    /** The named columns of one kind, the ids aside. */
    int[] columns(ColumnSurvey.Kind... kinds) {
        List<ColumnSurvey.Kind> wanted = List.of(kinds);
        return IntStream.range(0, header.size())
                .filter(column -> column != idColumn && !isUnnamed(column) && wanted.contains(survey.kind(column)))
                .toArray();
    }

    boolean isNumeric(int column) {
        return survey.kind(column) == ColumnSurvey.Kind.NUMBERS;
    }

    int featureColumn(String name) {
        int column = header.findExactlyOrLoosely(name);
        if (column < 0) {
            throw new InputException(path + " has no column " + quote(name) + ", which the model was trained on. "
                    + "Add it, with empty cells if its values are unknown.");
        }
        return column;
    }

    /** The column that a network is to read, or -1. In a plain list of texts, the first would pass for a header. */
    int textColumn(String name) {
        int column = header.findExactlyOrLoosely(name);
        if (column < 0 && header.size() == 1 && idColumn == 0) {
            throw new InputException(path + " begins with " + quote(name(0)) + ". If that is a header, say "
                    + option("text", name(0)) + ". If it is the first of the texts, add a line above it that says "
                    + name + ".");
        }
        return column;
    }

    String name(int column) {
        return header.names().get(column);
    }

    List<String> names(int[] columns) {
        return Items.pick(header.names(), columns);
    }

    Row next() {
        Row row = table.next();
        if (row == null) {
            throw new InputException(path + " changed while it was being read. Try again when it is complete.");
        }
        return row;
    }

    /** Call once for each row. */
    String id(Row row, int position) {
        if (idColumn < 0) {
            return listedIds == null ? Integer.toString(position) : listedIds.get(position);
        }
        String id = row.id(idColumn, "id");
        long earlier = lineOfId.put(Cells.composed(id), row.line());
        if (earlier > 0) {
            throw row.problem(
                    "the id " + quote(id) + " is also on line " + earlier + ". Give each item an id of its own.");
        }
        return id;
    }

    /** {@code NaN} for a missing value. */
    double number(Row row, int column) {
        try {
            return numbers.parse(row.cell(column));
        } catch (NumberFormatException e) {
            throw row.problem(
                    "in column " + quote(name(column)) + ", " + quote(row.cell(column)) + " " + e.getMessage());
        }
    }

    @Override
    public void close() {
        table.close();
    }
}
