package dev.opbn.tools.cli.output;

import dev.opbn.analysis.Dimension;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.dimensions.DimensionsFigure;
import dev.opbn.tools.figures.dimensions.Reading;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What {@code dimensions} says, as text, CSV or JSON. As JSON, the components are the keys. */
public record DimensionsTable(String question, boolean sparse, List<Row> dimensions, List<Reading.Link> attributes) {
    private static final int ON_SCREEN = 6;

    /** An axis has a stability, and a sparse dimension a replication. If that is too low to name it, it is unsure. */
    public record Row(
            int dimension,
            double share,
            double stability,
            double replication,
            boolean unsure,
            List<String> lowest,
            List<String> highest,
            List<Reading.Link> attributes) {}

    public static DimensionsTable of(Reading reading, List<String> names) {
        List<Row> rows = new ArrayList<>();
        for (Reading.Row row : reading.rows()) {
            Dimension dimension = row.dimension();
            rows.add(new Row(
                    dimension.number(),
                    dimension.share(),
                    dimension.sparse() ? Double.NaN : dimension.stability(),
                    dimension.sparse() ? dimension.stability() : Double.NaN,
                    dimension.isUnstable(),
                    dimension.lowest(DimensionsFigure.AT_AN_END).stream()
                            .map(names::get)
                            .toList(),
                    dimension
                            .highest(dimension.sparse() ? DimensionsFigure.AT_THE_TOP : DimensionsFigure.AT_AN_END)
                            .stream()
                            .map(names::get)
                            .toList(),
                    row.links()));
        }
        return new DimensionsTable(reading.question(), reading.isSparse(), rows, reading.attributes());
    }

    public void write(CsvOutput csv) {
        Stream.of(
                        "dimension",
                        "share",
                        sparse ? "replication" : "stability",
                        sparse ? "replicates" : "lowest",
                        "highest")
                .forEach(csv::text);
        csv.row(attributes.stream().map(link -> "r " + link.attribute()).toList());
        for (Row row : dimensions) {
            csv.number(row.dimension).number((float) row.share);
            MapTables.cell(csv, sparse ? row.replication : row.stability);
            String replicates = Double.isNaN(row.replication) ? "" : row.unsure ? "no" : "yes";
            csv.text(sparse ? replicates : String.join("; ", row.lowest)).text(String.join("; ", row.highest));
            row.attributes.forEach(link -> MapTables.cell(csv, link.correlation()));
            csv.endRow();
        }
    }

    public static void writeScores(CsvOutput csv, List<String> ids, List<Dimension> dimensions) {
        csv.text("id")
                .row(dimensions.stream()
                        .map(dimension -> "dimension" + dimension.number())
                        .toList());
        for (int item = 0; item < ids.size(); item++) {
            csv.text(ids.get(item));
            for (Dimension dimension : dimensions) {
                csv.number((float) dimension.scores()[item]);
            }
            csv.endRow();
        }
    }

    public static void print(PrintWriter out, Reading reading, List<String> names) {
        for (Reading.Row row : reading.rows()) {
            out.println("Dimension " + row.dimension().number() + ": " + row.facts());
            line(out, "low", row.dimension().lowest(ON_SCREEN).stream().map(names::get));
            line(
                    out,
                    reading.isSparse() ? "top" : "high",
                    row.dimension().highest(ON_SCREEN).stream().map(names::get));
            line(out, "follows", Stream.of(row.follows()));
        }
        out.println();
        out.println(Numbers.printable(reading.caption()));
        List<Reading.Link> predicted = reading.attributes().stream()
                .filter(Reading.Link::clear)
                .sorted(Comparator.comparingDouble(link -> -link.correlation()))
                .toList();
        if (!reading.attributes().isEmpty()) {
            out.println("Together they predict " + predicted.size() + " of the "
                    + Words.counted(reading.attributes().size(), "attribute") + ".");
            line(out, "best", predicted.stream().limit(ON_SCREEN).map(Reading.Link::toString));
        }
    }

    private static void line(PrintWriter out, String heading, Stream<String> words) {
        String text = Numbers.printable(words.collect(Collectors.joining(", ")));
        if (!text.isEmpty()) {
            out.printf("  %-8s %s%n", heading, text);
        }
    }
}
