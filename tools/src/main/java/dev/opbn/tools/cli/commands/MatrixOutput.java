package dev.opbn.tools.cli.commands;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.cli.Task;
import dev.opbn.tools.cli.output.TableOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that writes a row of numbers for each item. A .npy file has no room for the items' ids. */
public final class MatrixOutput {
    @Mixin
    TableOutput table = new TableOutput();

    @Option(
            names = "--ids-out",
            paramLabel = "FILE",
            description = "Also write the rows' ids as CSV, which a .npy file lacks.")
    @Nullable
    Path idsFile;

    public void check(Task task) {
        task.checkOutputs(table.file, idsFile);
        if (idsFile != null) {
            TableOutput.requireCsvName(idsFile);
        }
    }

    public void write(Task task, List<String> columns, Consumer<TableOutput.MatrixRows> rows) {
        List<String> ids = new ArrayList<>();
        table.writeMatrix(
                task.out(),
                columns,
                matrix -> rows.accept((id, values) -> {
                    ids.add(id);
                    matrix.add(id, values);
                }));
        if (idsFile != null) {
            TableOutput.writeCsv(idsFile, table.raw, csv -> {
                csv.row("id");
                ids.forEach(csv::row);
            });
        } else if (table.isNpy() && !areRowNumbers(ids)) {
            task.note(List.of(table.file + " holds no ids. Its rows are, from the first: " + Words.some(ids)
                    + ". --ids-out FILE writes them all."));
        }
    }

    private static boolean areRowNumbers(List<String> ids) {
        return IntStream.range(0, ids.size()).allMatch(row -> ids.get(row).equals(Integer.toString(row)));
    }
}
