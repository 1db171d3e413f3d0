package dev.opbn.tools.reproduce;

import dev.opbn.datasets.internal.io.AtomicFile;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Runs tables a seed at a time, so that every row has a result early. A finished table goes to {@code out}, and one
 * that still lacks seeds to {@code log}; its files always hold all that is known.
 *
 * @param place gives the path for a file's plain name, such as {@code 2.md}
 */
record Schedule(Runs runs, int seeds, Function<String, Path> place, PrintWriter out, PrintWriter log) {
    void run(List<TableDesign> tables, Runnable afterFirstSeed) {
        List<TableDesign> unfinished = new ArrayList<>(tables);
        for (int seed = 1; seed <= seeds; seed++) {
            for (TableDesign table : List.copyOf(unfinished)) {
                boolean worked = runMissingRows(table, seed);
                FilledTable filled = FilledTable.of(table, runs, seeds);
                write(filled);
                if (filled.seeds() == seeds) {
                    out.println(filled.markdown());
                    unfinished.remove(table);
                } else if (worked) {
                    log.println("\nSo far:\n" + filled.markdown());
                }
            }
            if (seed == 1) {
                afterFirstSeed.run();
            }
        }
    }

    private boolean runMissingRows(TableDesign table, int seed) {
        boolean worked = false;
        for (TableDesign.Row row : table.rows()) {
            if (runs.finished(row.experiment(), seed).isEmpty()) {
                log.println("Table " + table.name() + ", seed " + seed + " of " + seeds + ": "
                        + String.join("; ", row.labels()));
                log.println("  " + listed(runs.run(row.experiment(), seed)));
                worked = true;
            }
        }
        return worked;
    }

    private void write(FilledTable filled) {
        String name = filled.table().name();
        byte[] markdown = filled.markdown().getBytes(StandardCharsets.UTF_8);
        AtomicFile.write(place.apply(name + ".md"), file -> file.write(markdown));
        AtomicFile.write(place.apply(name + ".csv"), filled::writeCsv);
    }

    private static String listed(Map<String, Double> measures) {
        return measures.entrySet().stream()
                .map(measure -> measure.getKey() + " " + FilledTable.rounded(measure.getValue(), 3))
                .collect(Collectors.joining(", "));
    }
}
