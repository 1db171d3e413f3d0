package dev.opbn.tools.cli.output;

import dev.opbn.Embedding;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.CsvOutput;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code predict} writes: each answer in its kind's own layout, and what the model expects of it. */
public final class PredictionTable {
    private static final List<String> TRIPLET = List.of("anchor", "closer", "farther");
    private static final List<String> QUADRUPLET = List.of("closer1", "closer2", "farther1", "farther2");
    private static final List<String> PAIR = List.of("a", "b");
    private static final List<String> SORT = List.of("sort", "annotator", "a", "b", "same_pile");
    private static final List<String> ARRANGEMENT = List.of("annotator", "a", "b", "apart");

    private final Embedding embedding;
    private final Judgments judgments;
    private final double[] predictions;
    private final List<String> columns;

    /** The ids are written as the judgments spell them, so that the result can be joined to the input. */
    public PredictionTable(Embedding embedding, Judgments judgments) {
        this.embedding = embedding;
        this.judgments = judgments;
        predictions = embedding.predict(judgments);
        columns = columns();
    }

    public void write(CsvOutput csv) {
        csv.row(columns);
        Judgments sorts = judgments.select(row -> judgments.kind(row) == AnswerKind.SORT);
        for (int row = 0, sort = 0; row < judgments.size(); row++) {
            switch (judgments.kind(row)) {
                case SORT -> writeSort(csv, row, embedding.samePile(sorts, sort), ++sort);
                case RATING -> writeRating(csv, row);
                case ARRANGEMENT -> writeArrangement(csv, row);
                default -> writeChoice(csv, row);
            }
        }
    }

    private List<String> columns() {
        Set<String> answers = new LinkedHashSet<>();
        Set<String> results = new LinkedHashSet<>();
        if (judgments.kinds().stream()
                        .map(PredictionTable::layoutName)
                        .distinct()
                        .count()
                > 1) {
            answers.add("kind");
        }
        for (AnswerKind kind : judgments.kinds()) {
            IntStream rows = IntStream.range(0, judgments.size()).filter(row -> judgments.kind(row) == kind);
            answers.addAll(
                    switch (kind) {
                        case TRIPLET, ODD_ONE_OUT -> TRIPLET;
                        case QUADRUPLET -> QUADRUPLET;
                        case SORT -> SORT;
                        case ARRANGEMENT -> ARRANGEMENT;
                        case RATING ->
                            Stream.concat(
                                            PAIR.stream(),
                                            rows.mapToObj(this::scale).distinct())
                                    .toList();
                        case RANKING ->
                            rows.boxed()
                                    .flatMap(row -> itemColumns(row).stream())
                                    .distinct()
                                    .sorted(Comparator.comparing(name -> name.charAt(0)))
                                    .toList();
                    });
            boolean isChoice = kind != AnswerKind.RATING && kind != AnswerKind.SORT;
            results.addAll(
                    kind == AnswerKind.ARRANGEMENT
                            ? List.of("distance")
                            : isChoice ? List.of("probability") : List.of("predicted", "distance"));
        }
        answers.add("question");
        answers.addAll(results);
        return List.copyOf(answers);
    }

    private void writeChoice(CsvOutput csv, int row) {
        Map<String, Object> cells = items(row);
        cells.put("probability", predictions[row]);
        writeLine(csv, row, cells);
    }

    private void writeRating(CsvOutput csv, int row) {
        Map<String, Object> cells = items(row);
        cells.put(scale(row), judgments.rating(row));
        cells.put("predicted", predictions[row]);
        cells.put("distance", distance(row, 0, 1));
        writeLine(csv, row, cells);
    }

    private void writeSort(CsvOutput csv, int row, double[][] samePile, int number) {
        int annotator = judgments.annotator(row);
        for (int a = 0; a < samePile.length; a++) {
            for (int b = a + 1; b < samePile.length; b++) {
                writeLine(
                        csv,
                        row,
                        Map.of(
                                "sort", Integer.toString(number),
                                "annotator",
                                        annotator < 0
                                                ? ""
                                                : judgments.annotators().get(annotator),
                                "a", id(row, a),
                                "b", id(row, b),
                                "same_pile", judgments.pile(row, a) == judgments.pile(row, b) ? "1" : "0",
                                "predicted", samePile[a][b],
                                "distance", distance(row, a, b)));
            }
        }
    }

    private void writeArrangement(CsvOutput csv, int row) {
        String annotator =
                judgments.annotator(row) < 0 ? "" : judgments.annotators().get(judgments.annotator(row));
        for (int a = 0; a < judgments.itemCount(row); a++) {
            for (int b = a + 1; b < judgments.itemCount(row); b++) {
                writeLine(
                        csv,
                        row,
                        Map.of(
                                "annotator",
                                annotator,
                                "a",
                                id(row, a),
                                "b",
                                id(row, b),
                                "apart",
                                judgments.distance(row, a, b),
                                "distance",
                                distance(row, a, b)));
            }
        }
    }

    private void writeLine(CsvOutput csv, int row, Map<String, Object> cells) {
        for (String column : columns) {
            Object cell =
                    switch (column) {
                        case "kind" -> layoutName(judgments.kind(row));
                        case "question" -> question(row);
                        default -> cells.getOrDefault(column, "");
                    };
            if (cell instanceof Double number) {
                csv.number(number);
            } else if (cell instanceof Float number) {
                csv.number(number);
            } else {
                csv.text(cell.toString());
            }
        }
        csv.endRow();
    }

    private Map<String, Object> items(int row) {
        Map<String, Object> cells = new HashMap<>();
        List<String> names = itemColumns(row);
        for (int position = 0; position < names.size(); position++) {
            cells.put(names.get(position), id(row, position));
        }
        return cells;
    }

    private List<String> itemColumns(int row) {
        return switch (judgments.kind(row)) {
            case TRIPLET, ODD_ONE_OUT -> TRIPLET;
            case QUADRUPLET -> QUADRUPLET;
            case RATING, SORT, ARRANGEMENT -> PAIR;
            case RANKING -> {
                int ranked = judgments.ranked(row);
                yield IntStream.range(0, judgments.itemCount(row))
                        .mapToObj(place -> place == 0
                                ? "anchor"
                                : place <= ranked ? "rank" + place : "unranked" + (place - ranked))
                        .toList();
            }
        };
    }

    /** An odd-one-out trial is written as its two triplets. */
    private static String layoutName(AnswerKind kind) {
        return (kind == AnswerKind.ODD_ONE_OUT ? AnswerKind.TRIPLET : kind)
                .name()
                .toLowerCase(Locale.ROOT);
    }

    private String scale(int row) {
        return judgments.largerIsCloser(row) ? "similarity" : "dissimilarity";
    }

    private float distance(int row, int a, int b) {
        return (float) embedding.distance(id(row, a), id(row, b), question(row));
    }

    private String id(int row, int position) {
        return judgments.ids().get(judgments.item(row, position));
    }

    private String question(int row) {
        return judgments.questions().get(judgments.question(row));
    }
}
