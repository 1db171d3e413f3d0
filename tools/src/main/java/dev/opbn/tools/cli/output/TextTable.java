package dev.opbn.tools.cli.output;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Rows of text in aligned columns. A column that is empty in every row is left out. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(String... header) {
        row(header);
    }

    public void row(String... cells) {
        rows.add(Arrays.stream(cells).map(Numbers::printable).toList());
    }

    public void print(PrintWriter out) {
        int[] widths = IntStream.range(0, rows.get(0).size()).map(this::width).toArray();
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                if (widths[column] > 0) {
                    String cell = row.get(column);
                    line.append("  ").append(cell).append(" ".repeat(widths[column] - cell.length()));
                }
            }
            out.println(line.toString().stripTrailing());
        }
    }

    private int width(int column) {
        int widest = rows.stream()
                .skip(1)
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
        return widest == 0 ? 0 : Math.max(widest, rows.get(0).get(column).length());
    }
}
