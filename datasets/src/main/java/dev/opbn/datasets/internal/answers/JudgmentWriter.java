package dev.opbn.datasets.internal.answers;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.columns.TextColumn;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.schema.Layout;
import dev.opbn.datasets.internal.schema.Roles;
import dev.opbn.datasets.internal.table.Header;
import java.io.OutputStream;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes judgments as CSV, in a layout that reads back to the same rows. */
public final class JudgmentWriter {
    private static final List<String> TRIPLET = Layout.ORDERED.roles();
    private static final List<String> ODD_ONE_OUT = Layout.ODD_LAST.roles();
    private static final List<String> QUADRUPLET = Layout.QUADRUPLET.roles();
    private static final List<String> SORT = List.of(Roles.SORT, "item", "pile");
    private static final List<String> ARRANGEMENT = List.of("arrangement", "item", "x", "y");

    private final JudgmentData data;
    private final Judgments judgments;
    /** Trials among triplets, and nothing else, are written as the two triplets that each implies. */
    private final boolean trialsAsTriplets;

    private final Set<AnswerKind> kinds;
    private final Set<String> answerColumns = new LinkedHashSet<>();
    private final Map<String, TextColumn> textColumns;
    private final boolean hasCounts;
    private final CsvOutput csv;
    private int sorts;

    private JudgmentWriter(Judgments judgments, JudgmentData data, OutputStream out) {
        this.judgments = judgments;
        this.data = data;
        trialsAsTriplets = judgments.kinds().equals(EnumSet.of(AnswerKind.TRIPLET, AnswerKind.ODD_ONE_OUT));
        kinds = trialsAsTriplets || judgments.size() == 0 ? Set.of(AnswerKind.TRIPLET) : judgments.kinds();
        kinds.forEach(kind -> answerColumns.addAll(columnsOf(kind)));
        if (kinds.size() > 1 || answerColumns.containsAll(List.of(Roles.SIMILARITY, Roles.DISSIMILARITY))) {
            answerColumns.add(Roles.KIND);
        }
        hasCounts = IntStream.range(0, judgments.size()).anyMatch(row -> judgments.count(row) > 1);
        textColumns = data.text().all();
        textColumns
                .keySet()
                .removeIf(name -> Header.key(name).equals(Roles.COUNT)
                        || answerColumns.stream().map(Header::key).anyMatch(Header.key(name)::equals));
        csv = new CsvOutput(out);
    }

    public static void write(Judgments judgments, JudgmentData data, OutputStream out) {
        new JudgmentWriter(judgments, data, out).writeAll();
    }

    private List<String> columnsOf(AnswerKind kind) {
        IntStream rows = IntStream.range(0, judgments.size()).filter(row -> judgments.kind(row) == kind);
        Set<String> names = new LinkedHashSet<>();
        switch (kind) {
            case TRIPLET -> names.addAll(TRIPLET);
            case ODD_ONE_OUT -> names.addAll(ODD_ONE_OUT);
            case QUADRUPLET -> names.addAll(QUADRUPLET);
            case SORT -> names.addAll(SORT);
            case ARRANGEMENT -> names.addAll(ARRANGEMENT);
            case RATING -> rows.forEach(row -> names.addAll(cells(row, kind).keySet()));
            case RANKING ->
                rows.boxed()
                        .flatMap(row -> cells(row, kind).keySet().stream())
                        .distinct()
                        .sorted(Comparator.comparing(name -> name.charAt(0)))
                        .forEach(names::add); // anchor, ranks, unranked
        }
        return List.copyOf(names);
    }

    private void writeAll() {
        answerColumns.forEach(csv::text);
        textColumns.keySet().forEach(csv::text);
        if (hasCounts) {
            csv.text(Roles.COUNT);
        }
        csv.endRow();
        for (int row = 0; row < judgments.size(); row++) {
            AnswerKind kind = trialsAsTriplets ? AnswerKind.TRIPLET : judgments.kind(row);
            if (kind == AnswerKind.SORT || kind == AnswerKind.ARRANGEMENT) {
                writePlacings(row, kind);
            } else if (kind != AnswerKind.ODD_ONE_OUT || judgments.trial(row) == row) {
                writeLine(row, kind, cells(row, kind));
            }
        }
        csv.flush();
    }

    private Map<String, String> cells(int row, AnswerKind kind) {
        List<String> items = data.names(row);
        Map<String, String> cells = new LinkedHashMap<>();
        for (int position = 0; position < items.size(); position++) {
            cells.put(columnOf(row, kind, position), items.get(position));
        }
        if (kind == AnswerKind.RATING) {
            cells.put(scale(row), "");
        }
        return cells;
    }

    private String scale(int row) {
        return judgments.largerIsCloser(row) ? Roles.SIMILARITY : Roles.DISSIMILARITY;
    }

    private String columnOf(int row, AnswerKind kind, int position) {
        if (kind == AnswerKind.RANKING && position > 0) {
            int ranked = judgments.ranked(row);
            return position <= ranked ? "rank" + position : "unranked" + (position - ranked);
        }
        return (switch (kind) {
                    case QUADRUPLET -> QUADRUPLET;
                    case ODD_ONE_OUT, RATING -> ODD_ONE_OUT;
                    default -> TRIPLET;
                })
                .get(position);
    }

    private void writePlacings(int row, AnswerKind kind) {
        String sort = Integer.toString(++sorts);
        List<String> items = data.names(row);
        for (int position = 0; position < items.size(); position++) {
            String item = items.get(position);
            writeLine(
                    row,
                    kind,
                    kind == AnswerKind.SORT
                            ? Map.of("sort", sort, "item", item, "pile", pileLabel(row, position))
                            : Map.of(
                                    "arrangement",
                                    sort,
                                    "item",
                                    item,
                                    "x",
                                    judgments.x(row, position),
                                    "y",
                                    judgments.y(row, position)));
        }
    }

    private String pileLabel(int row, int position) {
        String name = judgments.pileName(row, position);
        return name.isEmpty() ? Integer.toString(1 + judgments.pile(row, position)) : name;
    }

    private void writeLine(int row, AnswerKind kind, Map<String, ?> cells) {
        for (String column : answerColumns) {
            if (column.equals(Roles.KIND)) {
                csv.text(kind == AnswerKind.RATING ? scale(row) : kind.name().toLowerCase(Locale.ROOT));
            } else if (kind == AnswerKind.RATING && column.equals(scale(row))) {
                csv.number(judgments.rating(row));
            } else if (cells.get(column) instanceof Double number) {
                csv.number(number);
            } else {
                csv.text(Objects.toString(cells.get(column), ""));
            }
        }
        for (TextColumn column : textColumns.values()) {
            csv.text(column.text(row));
        }
        if (hasCounts) {
            csv.number(judgments.count(row));
        }
        csv.endRow();
    }
}
