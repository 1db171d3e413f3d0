package dev.opbn.datasets;

import dev.opbn.datasets.internal.CsvOutput;
import dev.opbn.datasets.internal.table.Header;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes judgments as CSV, in a layout that reads back to the same rows. */
final class JudgmentWriter {
    private JudgmentWriter() {}

    static void write(Judgments judgments, TextColumns text, OutputStream out) {
        int size = judgments.size();
        boolean trials = size > 0 && IntStream.range(0, size).allMatch(row -> judgments.trial(row) >= 0);
        boolean hasCounts = judgments.votes() != size;
        Map<String, Judgments.Column> columns = text.all();
        columns.keySet().removeIf(name -> Header.key(name).equals(JudgmentReader.COUNT));

        CsvOutput csv = new CsvOutput(out);
        (trials ? List.of("a", "b", "odd") : Layout.BARE).forEach(csv::text);
        columns.keySet().forEach(csv::text);
        if (hasCounts) {
            csv.text(JudgmentReader.COUNT);
        }
        csv.endRow();

        Ids ids = judgments.ids();
        for (int row = 0; row < size; row += trials ? 2 : 1) {
            csv.text(ids.get(judgments.anchor(row)))
                    .text(ids.get(judgments.closer(row)))
                    .text(ids.get(judgments.farther(row)));
            for (Judgments.Column column : columns.values()) {
                csv.text(column.code(row) < 0 ? "" : column.values().get(column.code(row)));
            }
            if (hasCounts) {
                csv.number(judgments.count(row));
            }
            csv.endRow();
        }
        csv.flush();
    }
}
