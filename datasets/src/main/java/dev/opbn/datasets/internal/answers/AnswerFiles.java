package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFormat;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.array.ArrayFile;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.DelimitedFile;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Numbers;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Opens a file of judgments: finds its header, or gives it one. */
final class AnswerFiles {
    static final String KNOWN_HEADERS =
            "anchor,closer,farther or anchor,left,right,choice or a,b,odd or a,b,similarity "
                    + "or anchor,rank1,rank2 or closer1,closer2,farther1,farther2 or annotator,item,pile";

    private static final double LARGEST_EXACT = 0x1p53;

    private final Path path;
    private final ReadOptions options;
    private final ColumnNames columns;
    /** Whether other files are read too, for which the names of columns may be meant. */
    private final boolean amongOthers;

    private final List<String> notes = new ArrayList<>();

    private AnswerFiles(Path path, ReadOptions options, boolean amongOthers) {
        this.path = path;
        this.options = options;
        this.amongOthers = amongOthers;
        columns = options.columns;
    }

    static AnswerFile open(Path path, ReadOptions options, boolean amongOthers) {
        AnswerFiles opener = new AnswerFiles(path, options, amongOthers);
        return switch (InputFormat.of(path)) {
            case TEXT -> opener.table();
            case ARRAY -> opener.array();
            case IMAGES ->
                throw new InputException(path + " is a folder, an image or a zip of images, not a file of judgments. "
                        + "Give a table or an .npy file.");
        };
    }

    private AnswerFile table() {
        DelimitedFile table = DelimitedFile.open(path, this::isHeader);
        if (table.hasHeaderRow()
                && table.sample().get(0).isComment()
                && !columns.inOrder().isEmpty()) {
            // What the user lists counts for more than a comment.
            DelimitedFile listed =
                    table.renamed(names(path.toString(), table.header().size()));
            return new AnswerFile(path, AnswerFile.Form.ROWS, listed.rows(), Map.of(), listed, notes);
        }
        if (table.hasHeaderRow()) {
            notes.addAll(table.notes());
            return MatrixTable.fits(
                            table.header(),
                            table.sample().subList(1, table.sample().size()))
                    ? matrix(MatrixTable.read(table, options, notes))
                    : headed(table);
        }
        if (!columns.byRole().isEmpty()) {
            DelimitedFile headed = table.withFirstRowAsHeader();
            if (!amongOthers || columns.anyIn(headed.header())) {
                notes.addAll(headed.notes());
                return headed(headed);
            }
        }
        notes.addAll(table.notes());
        if (columns.inOrder().isEmpty() && BareMatrix.fits(table, options)) {
            return matrix(BareMatrix.read(table, options, notes));
        }
        return bare(table);
    }

    /** A name that is a number could as well be found in a row of data. */
    private boolean isHeader(Header header, List<Row> below) {
        boolean hasTheNames =
                columns.byRole().values().stream().anyMatch(name -> !Numbers.isNumber(name)) && columns.allIn(header);
        return hasTheNames || Binding.anyFits(header) || MatrixTable.fits(header, below);
    }

    private AnswerFile headed(DelimitedFile table) {
        Map<String, Integer> named =
                columns.inOrder().isEmpty() ? locate(table.header()) : listedColumns(table.header());
        return new AnswerFile(path, AnswerFile.Form.ROWS, SalmonRows.mend(table.rows()), named, table, notes);
    }

    private Map<String, Integer> locate(Header header) {
        if (amongOthers && !columns.byRole().isEmpty() && !columns.anyIn(header)) {
            notes.add(path + " has none of the columns that " + option("columns") + " names, and was read without it.");
            return Map.of();
        }
        return columns.locate(path, header);
    }

    /** A bare list says nothing of a known header's order, but it may pick one layout out of it. */
    private Map<String, Integer> listedColumns(Header header) {
        List<Integer> found =
                columns.inOrder().stream().map(header::findExactlyOrLoosely).toList();
        List<Binding> listed = Binding.all(new Header(columns.inOrder()), Map.of(), List.of(Layout.values()));
        boolean picks = !found.contains(-1) && listed.size() == 1 && found.size() < header.size();
        if (!picks) {
            notes.add(path + " has a known header, so " + option("columns") + " was not used for it. To override a "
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

    private AnswerFile matrix(AnswerFile matrix) {
        return new AnswerFile(
                path, matrix.form(), matrix.rows(), locate(matrix.rows().header()), null, notes);
    }

    private AnswerFile bare(DelimitedFile table) {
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
        DelimitedFile named = dropFirst ? table.renamed(names) : table.named(names);
        requireTriplets(named.sample());
        return new AnswerFile(path, AnswerFile.Form.ROWS, named.rows(), Map.of(), named, notes);
    }

    /** Three bare columns are often a pair and its rating. */
    private void requireTriplets(List<Row> rows) {
        boolean rated = columns.inOrder().isEmpty()
                && rows.stream().allMatch(row -> Numbers.isNumberOrMissing(row.cell(2)))
                && (rows.stream().noneMatch(row -> Numbers.isNumber(row.cell(0)) || Numbers.isNumber(row.cell(1)))
                        || (rows.stream().anyMatch(row -> isFraction(row.cell(2)))
                                && rows.stream().noneMatch(row -> isFraction(row.cell(0)) || isFraction(row.cell(1)))));
        if (rated) {
            throw rows.get(0)
                    .problem("there is no header, and the third column looks like ratings. " + nameRatings()
                            + " If it holds items, add " + option("columns", "anchor", "closer", "farther") + ".");
        }
    }

    private static boolean isFraction(String cell) {
        return Numbers.isNumber(cell) && !Cells.plainIfWhole(cell).matches("[+-]?\\d+");
    }

    private static String nameRatings() {
        return "For ratings, add " + option("columns", "a", "b", Roles.SIMILARITY) + " or "
                + option("columns", "a", "b", Roles.DISSIMILARITY) + ".";
    }

    private List<String> names(String place, int width) {
        List<String> names = columns.inOrder().isEmpty() ? Layout.ORDERED.roles() : columns.inOrder();
        if (!Binding.anyFits(new Header(names))) {
            throw new InputException(option("columns", names.toArray(String[]::new))
                    + " is no known layout. Use, in any order, " + KNOWN_HEADERS + ".");
        }
        boolean ragged = width < names.size()
                && width > 2
                && Roles.NUMBERED.matcher(Header.key(names.get(width))).matches();
        if (width != names.size() && !ragged) {
            throw new InputException(place + ": found " + counted(width, "column") + " and no known header, where "
                    + String.join(",", names) + " would take " + names.size() + ". Give each judgment a row, and name "
                    + "every column in a header or with " + option("columns") + ": " + KNOWN_HEADERS + ".");
        }
        notes.add(path + " has no known header, so its columns were read as " + String.join(", ", names) + ". "
                + option("columns") + " names another order.");
        return names;
    }

    private AnswerFile array() {
        int[] shape;
        try (ArrayFile array = new ArrayFile(path)) {
            shape = IntStream.concat(IntStream.of(array.rows()), Arrays.stream(array.rowShape()))
                    .toArray();
        }
        if (columns.inOrder().isEmpty() && MatrixArray.fits(path, shape, options)) {
            return matrix(MatrixArray.read(path, options, notes));
        }
        if (shape.length != 2) {
            throw new InputException(path + " holds " + Words.dimensions(shape)
                    + " values. Save the judgments as N x 3 " + "(anchor, closer, farther), or as a square matrix.");
        }
        Limits.requireRoomForJudgments(path, shape[0]);
        Header header = new Header(names(path.toString(), shape[1]));
        if (!columns.byRole().isEmpty() && !amongOthers) {
            throw new InputException(path + " is an array, whose columns have no names. List their roles in order: "
                    + option("columns", "anchor", "closer", "farther") + ".");
        }
        return new AnswerFile(path, AnswerFile.Form.ROWS, arrayRows(header), Map.of(), null, notes);
    }

    /** The rows of the array, as the text that a table of it would hold. */
    private RowSource arrayRows(Header header) {
        boolean[] holdsItems = new boolean[header.size()];
        for (int column :
                Binding.all(header, Map.of(), List.of(Layout.values())).get(0).itemColumns()) {
            holdsItems[column] = true;
        }
        return new RowSource(header, visitor -> {
            try (ArrayFile array = new ArrayFile(path)) {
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
        Row row = new Row(path, "row", index, Arrays.asList(cells));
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
