package dev.opbn.datasets.internal.schema;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.InputFormat;
import dev.opbn.datasets.internal.table.TableFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Picks the sheets of a workbook that hold answers. */
public final class Sheets {
    private Sheets() {}

    /**
     * A file that is no workbook; else the sheets that were named, or the only one that could be meant.
     *
     * @param trial reads one sheet, or refuses it
     */
    public static List<TableFile> of(Path path, ReadOptions options, Consumer<TableFile> trial, List<String> notes) {
        if (InputFormat.of(path) != InputFormat.WORKBOOK) {
            return List.of(new TableFile(path, options.encoding, ""));
        }
        List<TableFile> all =
                options.sheets.isEmpty() ? TableFile.all(path, null) : TableFile.named(path, options.sheets);
        if (all.size() == 1 || !options.sheets.isEmpty()) {
            return all;
        }
        List<TableFile> read = new ArrayList<>();
        Map<TableFile, String> refused = new LinkedHashMap<>();
        for (TableFile sheet : all) {
            try {
                trial.accept(sheet);
                read.add(sheet);
            } catch (Advice.UnknownKind noAnswers) {
                // Notes, or a table of items
            } catch (InputException refusal) {
                refused.put(sheet, String.valueOf(refusal.getMessage()));
            }
        }
        String opening = path + " has the sheets " + Words.some(TableFile.sheets(all));
        if (read.size() == 1 && refused.isEmpty()) {
            notes.add(opening + ". Only " + quote(read.get(0).sheet()) + " holds answers, and was read.");
            return read;
        }
        TableFile likeliest = Stream.of(read, refused.keySet(), all)
                .flatMap(Collection::stream)
                .findFirst()
                .orElseThrow();
        throw new InputException(opening + ". Name each that holds answers, as in " + option("sheet", likeliest.sheet())
                + "." + (refused.containsKey(likeliest) ? " " + refused.get(likeliest) : ""));
    }
}
