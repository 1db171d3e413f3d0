package dev.opbn.tools.reproduce;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.internal.io.CsvOutput;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table with the results of each of its rows so far, as Markdown or CSV. */
record FilledTable(TableDesign table, List<Results> results) {
    static FilledTable of(TableDesign table, Runs runs, int seeds) {
        return new FilledTable(
                table,
                table.rows().stream()
                        .map(row -> Results.of(row.experiment(), runs, seeds))
                        .toList());
    }

    /** How many seeds every row has. */
    int seeds() {
        return results.stream().mapToInt(row -> row.seeds().size()).min().orElse(0);
    }

    /** Its columns are aligned, so that it also reads well as plain text. */
    String markdown() {
        List<List<String>> lines = new ArrayList<>(List.of(headings()));
        IntStream.range(0, results.size()).forEach(row -> lines.add(cells(row)));
        int[] widths = IntStream.range(0, lines.get(0).size())
                .map(column -> lines.stream()
                        .mapToInt(line -> line.get(column).length())
                        .reduce(3, Math::max))
                .toArray();
        StringBuilder text = new StringBuilder("### " + table.title() + "\n\n");
        for (int i = 0; i < lines.size(); i++) {
            List<String> cells = lines.get(i);
            text.append(line(widths.length, column -> padded(cells.get(column), widths[column], column)));
            if (i == 0) {
                text.append(line(
                        widths.length, column -> "-".repeat(widths[column] - 1) + (isLabel(column) ? "-" : ":")));
            }
        }
        return text + "\n" + table.note() + "\n" + spreadNote() + "\n";
    }

    /** A line for each row and measure. */
    void writeCsv(OutputStream out) {
        CsvOutput csv = new CsvOutput(out);
        table.headings().forEach(csv::text);
        csv.row("measure", "mean", "sd", "seeds", "diverged", "paper");
        for (int row = 0; row < results.size(); row++) {
            Results ours = results.get(row);
            for (int column = 0; column < table.columns().size(); column++) {
                String measure = table.columns().get(column).measure();
                table.rows().get(row).labels().forEach(csv::text);
                csv.text(measure).number(ours.mean(measure)).number(ours.sd(measure));
                csv.number(ours.seeds().size()).number(ours.diverged());
                csv.number(table.rows().get(row).published(column)).endRow();
            }
        }
        csv.flush();
    }

    private List<String> headings() {
        List<String> headings = new ArrayList<>(table.headings());
        for (int column = 0; column < table.columns().size(); column++) {
            headings.add(table.columns().get(column).heading());
            if (table.isPublished(column)) {
                headings.add("paper");
            }
        }
        return headings;
    }

    private List<String> cells(int index) {
        TableDesign.Row row = table.rows().get(index);
        Results ours = results.get(index);
        List<String> cells = new ArrayList<>(row.labels());
        if (ours.diverged() > 0) {
            cells.set(0, cells.get(0) + " (" + counted(ours.diverged(), "run") + " diverged)");
        }
        for (int i = 0; i < table.columns().size(); i++) {
            TableDesign.Column column = table.columns().get(i);
            String sd = rounded(ours.sd(column.measure()), column.decimals());
            String mean = rounded(ours.mean(column.measure()), column.decimals());
            cells.add(sd.isEmpty() ? mean : mean + " ± " + sd);
            if (table.isPublished(i)) {
                double paper = row.published(i);
                cells.add(Double.isNaN(paper) ? "" : BigDecimal.valueOf(paper).toPlainString());
            }
        }
        return cells;
    }

    private String spreadNote() {
        int most = results.stream().mapToInt(row -> row.seeds().size()).max().orElse(0);
        String seeds = (most == seeds() ? "" : seeds() + " to ") + counted(most, "seed");
        return most < 2 ? "One seed." : "Mean ± standard deviation of " + seeds + ".";
    }

    private boolean isLabel(int column) {
        return column < table.headings().size();
    }

    private String padded(String cell, int width, int column) {
        String padding = " ".repeat(width - cell.length());
        return isLabel(column) ? cell + padding : padding + cell;
    }

    private static String line(int columns, IntFunction<String> cell) {
        return IntStream.range(0, columns).mapToObj(cell).collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    static String rounded(double value, int decimals) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%." + decimals + "f", value);
    }
}
