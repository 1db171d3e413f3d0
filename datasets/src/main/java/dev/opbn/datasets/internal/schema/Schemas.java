package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.array.ArrayFile;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.InputFormat;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import dev.opbn.datasets.internal.table.Table;
import dev.opbn.datasets.internal.table.TableFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Settles what the cells of a file hold, from its header or from what the user says. */
public final class Schemas {
    private static final double LARGEST_EXACT = 0x1p53;
    private static final int FEW_ROWS = 20;

    private final TableFile source;
    private final ReadOptions options;
    private final ColumnNames columns;
    /** Whether other files are read too, for which the names of columns may be meant. */
    private final boolean amongOthers;

    private final List<String> notes = new ArrayList<>();

    private Schemas(TableFile source, ReadOptions options, boolean amongOthers) {
        this.source = source;
        this.options = options;
        this.amongOthers = amongOthers;
        columns = options.columns;
    }

    public static Schema of(TableFile source, ReadOptions options, boolean amongOthers) {
        Schemas opener = new Schemas(source, options, amongOthers);
        return switch (InputFormat.of(source.path())) {
            case TEXT, WORKBOOK -> opener.table();
            case ARRAY -> opener.array();
            case IMAGES ->
                throw new InputException(source + " is a folder, an image or a zip of images, not a file of judgments. "
                        + "Give a table or an .npy file.");
        };
    }

    private Schema table() {
        Table table = open();
        if (table.hasHeaderRow()
                && table.sample().get(0).isComment()
                && !columns.inOrder().isEmpty()) {
            // What the user lists counts for more than a comment.
            return listed(table.renamed(names(source.toString(), table.header().size())));
        }
        if (table.hasHeaderRow()) {
            notes.addAll(table.notes());
            boolean isMatrix = !namesAnswers()
                    && MatrixTable.fits(
                            table.header(),
                            table.sample().subList(1, table.sample().size()));
            return isMatrix ? matrix(MatrixTable.read(table, options, notes)) : headed(table);
        }
        if (!columns.byRole().isEmpty()) {
            Table headed = columns.areAllPositions() && !new FirstRow(table).namesColumns()
                    ? table.named(ColumnNames.positions(table.usualWidth()))
                    : table.withFirstRowAsHeader();
            if (!amongOthers || columns.anyIn(headed.header())) {
                notes.addAll(headed.notes());
                return headed(headed);
            }
        }
        Optional<Schema> matrix =
                columns.inOrder().isEmpty() ? BareMatrix.read(table, options, notes) : Optional.empty();
        return matrix.map(this::matrix).orElseGet(() -> bare(table));
    }

    private Table open() {
        Table table = Table.open(source, (header, below) -> hasRoles(header) || MatrixTable.fits(header, below));
        // Among piles or ratings, a row of a few whole numbers can pass for the ids of a matrix. It is then below other
        // data.
        boolean belowData = table.hasHeaderRow()
                && !hasRoles(table.header())
                && table.titles().stream()
                        .anyMatch(row -> row.filledWidth() == table.header().size())
                && table.header().names().stream().anyMatch(Numbers::isNumber)
                && !table.header().name(0).isEmpty();
        return belowData ? Table.open(source, (header, below) -> hasRoles(header)) : table;
    }

    private boolean hasRoles(Header header) {
        return columns.identifies(header)
                || Binding.anyFits(header)
                || !WideTable.axes(header).isEmpty();
    }

    /** Whether the user says that this very file's answers are in columns, though it may look like a matrix. */
    private boolean namesAnswers() {
        return !amongOthers && columns.byRole().keySet().stream().anyMatch(Roles::isOfAnswer);
    }

    private Schema headed(Table table) {
        Survey survey = Survey.of(table);
        Map<String, List<Integer>> located = locate(table.header());
        if (located.containsKey(Roles.SHOWN) || located.containsKey(Roles.PLACE)) {
            return ShownOptions.resolve(table, survey.rows(), located, notes);
        }
        return WideTable.unfold(table, survey, located, notes).orElseGet(() -> {
            Map<String, Integer> named =
                    columns.inOrder().isEmpty() ? ColumnNames.single(located) : listedColumns(table.header());
            if (Binding.all(table.header(), named, List.of(Layout.values())).isEmpty()) {
                throw Advice.refusal(source.toString(), survey, named);
            }
            return Schema.of(table, Schema.Form.HEADED, SalmonRows.mend(survey.rows()), named, notes);
        });
    }

    private Schema listed(Table table) {
        return Schema.of(table, Schema.Form.LISTED, table.rows(), Map.of(), notes);
    }

    private Map<String, List<Integer>> locate(Header header) {
        if (amongOthers && !columns.byRole().isEmpty() && !columns.anyIn(header)) {
            notes.add(
                    source + " has none of the columns that " + option("columns") + " names, and was read without it.");
            return Map.of();
        }
        return columns.locate(source, header);
    }

    /** A bare list says nothing of a known header's order, but it may pick one layout out of it. */
    private Map<String, Integer> listedColumns(Header header) {
        List<Integer> found =
                columns.inOrder().stream().map(header::findExactlyOrLoosely).toList();
        List<Binding> listed = Binding.all(new Header(columns.inOrder()), Map.of(), List.of(Layout.values()));
        boolean picks = !found.contains(-1) && listed.size() == 1 && found.size() < header.size();
        if (!picks) {
            notes.add(source + " has a known header, so " + option("columns") + " was not used for it. To override a "
                    + "header, give each role its column's name, as in "
                    + option("columns", "closer=NAME", "farther=NAME") + ".");
            return Map.of();
        }
        Binding binding = listed.get(0);
        Map<String, Integer> named = new HashMap<>();
        for (int i = 0; i < binding.roles().size(); i++) {
            named.put(binding.roles().get(i), found.get(binding.columns().get(i)));
        }
        return named;
    }

    private Schema matrix(Schema matrix) {
        return matrix.naming(ColumnNames.single(locate(matrix.rows().header())));
    }

    private Schema bare(Table table) {
        notes.addAll(table.notes());
        FirstRow first = new FirstRow(table);
        boolean dropFirst;
        if (columns.inOrder().isEmpty()) {
            first.requireData(Layout.ORDERED.roles());
            dropFirst = false;
        } else {
            dropFirst = first.isHeader();
        }
        List<String> names = names(table.sample().get(0).place(), table.usualWidth());
        if (dropFirst) {
            notes.add(table.sample().get(0).place() + " was taken for a header: "
                    + Words.some(table.sample().get(0).cells()) + ".");
        }
        Table named = dropFirst ? table.renamed(names) : table.named(names);
        requireTriplets(named.rows());
        return listed(named);
    }

    /** Three bare columns are often a pair and its rating. Then the third does not hold what the other two do. */
    private void requireTriplets(RowSource rows) {
        if (!columns.inOrder().isEmpty()) {
            return;
        }
        List<Profile> all = Profile.of(rows);
        List<Profile> pair = all.subList(0, 2);
        Profile third = all.get(2);
        Set<String> items =
                pair.stream().flatMap(column -> column.values().stream()).collect(Collectors.toSet());
        boolean otherType = pair.stream().noneMatch(Profile::numeric)
                || (!third.isWhole() && pair.stream().allMatch(Profile::isWhole));
        long strangers =
                third.values().stream().filter(value -> !items.contains(value)).count();
        boolean itemsRecur = third.filled() >= 2L * items.size() && third.filled() >= FEW_ROWS;
        boolean otherValues = third.values().size() < 0.6 * items.size()
                || strangers > 0.4 * third.values().size();
        boolean fewValues = third.filled() >= FEW_ROWS && 4 * third.values().size() < items.size();
        boolean oftenTwice = third.shareAmong(pair) * third.filled() > Math.max(2, 0.1 * third.filled());
        if (third.numeric() && (otherType || (itemsRecur && otherValues) || fewValues || oftenTwice)) {
            throw new InputException(
                    source + " has no header, and its third column looks like ratings. " + nameRatings()
                            + " If it holds items, add " + option("columns", "anchor", "closer", "farther") + ".");
        }
    }

    private static String nameRatings() {
        return "For ratings, add " + option("columns", "a", "b", Roles.SIMILARITY) + " or "
                + option("columns", "a", "b", Roles.DISSIMILARITY) + ".";
    }

    private List<String> names(String place, int width) {
        List<String> names = columns.inOrder().isEmpty() ? Layout.ORDERED.roles() : columns.inOrder();
        if (!Binding.anyFits(new Header(names))) {
            throw new InputException(option("columns", names.toArray(String[]::new))
                    + " is no known layout. Use, in any order, " + Advice.KNOWN_HEADERS + ".");
        }
        boolean ragged = width < names.size()
                && width > 2
                && Roles.NUMBERED.matcher(Header.key(names.get(width))).matches();
        if (width != names.size() && !ragged) {
            throw new Advice.UnknownKind(place + ": found " + counted(width, "column") + " and no known header, where "
                    + String.join(",", names) + " would take " + names.size() + ". Give each judgment a row, and name "
                    + "every column in a header or with " + option("columns") + ": " + Advice.KNOWN_HEADERS + ".");
        }
        notes.add(source + " has no known header, so its columns were read as " + String.join(", ", names) + ". "
                + option("columns") + " names another order.");
        return names;
    }

    private Schema array() {
        int[] shape;
        try (ArrayFile array = new ArrayFile(source.path())) {
            shape = IntStream.concat(IntStream.of(array.rows()), Arrays.stream(array.rowShape()))
                    .toArray();
        }
        if (columns.inOrder().isEmpty() && MatrixArray.fits(source, shape, options)) {
            return matrix(MatrixArray.read(source, options, notes));
        }
        if (shape.length != 2) {
            throw new InputException(
                    source + " holds " + Words.dimensions(shape) + " values. Save the judgments as N x 3 "
                            + "(anchor, closer, farther), or as a matrix, square or condensed.");
        }
        Limits.requireRoomForJudgments(source, shape[0]);
        Header header = new Header(names(source.toString(), shape[1]));
        if (!columns.byRole().isEmpty() && !amongOthers) {
            throw new InputException(source + " is an array, whose columns have no names. List their roles in order: "
                    + option("columns", "anchor", "closer", "farther") + ".");
        }
        RowSource rows = arrayRows(header);
        requireTriplets(rows);
        return Schema.derived(source, Schema.Form.LISTED, rows, notes);
    }

    /** The rows of the array, as the text that a table of it would hold. */
    private RowSource arrayRows(Header header) {
        boolean[] holdsItems = new boolean[header.size()];
        for (int column :
                Binding.all(header, Map.of(), List.of(Layout.values())).get(0).itemColumns()) {
            holdsItems[column] = true;
        }
        return new RowSource(header, visitor -> {
            try (ArrayFile array = new ArrayFile(source.path())) {
                double[] values = new double[array.width()];
                boolean goOn = true;
                for (int index = 0; goOn && index < array.rows(); index++) {
                    array.next(values);
                    goOn = visitor.test(arrayRow(index, values, holdsItems));
                }
            }
        });
    }

    private Row arrayRow(int index, double[] values, boolean[] holdsItems) {
        String[] cells = new String[values.length];
        Row row = new Row(source.path(), "row", index, Arrays.asList(cells));
        for (int i = 0; i < values.length; i++) {
            if (values[i] == Math.rint(values[i]) && Math.abs(values[i]) < LARGEST_EXACT) {
                cells[i] = Long.toString((long) values[i]);
            } else if (holdsItems[i] && !Double.isNaN(values[i])) {
                throw row.problem(
                        values[i] + " is not the number of an item. Give an array of whole numbers. " + nameRatings());
            } else {
                cells[i] = Numbers.text(values[i]);
            }
        }
        return row;
    }
}
