package dev.opbn.tools.cli.output;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.CsvOutput;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of a command whose result is a table: CSV in a file or on standard output, or a NumPy matrix. */
public final class TableOutput {
    @Option(names = "--out", paramLabel = "FILE", description = "Where to write. Default: standard output.")
    @Nullable
    public Path file;

    @Option(names = "--raw-ids", description = "Put no ' before an id that a spreadsheet would run as a formula.")
    public boolean raw;

    /** Takes the rows of a matrix, in order. */
    public interface MatrixRows {
        void add(String id, float[] values);
    }

    public void writeCsv(PrintWriter stdout, Consumer<CsvOutput> rows) {
        if (file == null) {
            fill(new CsvOutput(stdout, raw), rows);
        } else {
            writeCsv(file, raw, rows);
        }
    }

    public static void writeCsv(Path file, boolean raw, Consumer<CsvOutput> rows) {
        requireCsvName(file);
        AtomicFile.write(file, out -> fill(new CsvOutput(out, raw), rows));
    }

    public static void requireCsvName(Path file) {
        if (Outputs.hasExtension(file, "npy")) {
            throw new InputException("Cannot write " + file + ": this table holds text. Name a .csv file.");
        }
    }

    public boolean isNpy() {
        return file != null && Outputs.hasExtension(file, "npy");
    }

    /** As CSV with an id column first, or as the numbers alone if the file's name ends in .npy. */
    public void writeMatrix(PrintWriter stdout, List<String> columns, Consumer<MatrixRows> rows) {
        if (file != null && isNpy()) {
            AtomicFile.write(
                    file,
                    out -> NpyOutput.writeUncounted(
                            out, columns.size(), npy -> rows.accept((id, values) -> npy.accept(values))));
            return;
        }
        writeCsv(stdout, csv -> {
            csv.text("id").row(columns);
            rows.accept((id, values) -> csv.text(id).numbers(values).endRow());
        });
    }

    /** Column names such as z0, z1, z2. */
    public static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }

    private static void fill(CsvOutput csv, Consumer<CsvOutput> rows) {
        rows.accept(csv);
        csv.flush();
    }
}
