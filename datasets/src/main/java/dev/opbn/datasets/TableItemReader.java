package dev.opbn.datasets;

import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.ColumnSurvey;
import dev.opbn.datasets.internal.table.Row;
import it.unimi.dsi.fastutil.objects.Object2IntLinkedOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2IntMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Items from a table: its numeric columns are the features, and its text columns the labels. True and false are both. */
final class TableItemReader implements ItemReader {
    private final ItemTable table;
    private final int[] features;
    private final Object2IntMap<String> labels = new Object2IntLinkedOpenHashMap<>();
    private final Items.Schema schema;

    TableItemReader(Path path, ItemOptions options) {
        table = new ItemTable(path, options);
        int read = options.textColumn == null ? -1 : table.textColumn(options.textColumn);
        features = options.featureNames.isEmpty()
                ? without(table.columns(ColumnSurvey.Kind.NUMBERS, ColumnSurvey.Kind.BOOLEANS), read)
                : options.featureNames.stream().mapToInt(table::featureColumn).toArray();
        int[] text = without(without(table.columns(ColumnSurvey.Kind.TEXT), features), read);
        IntStream.concat(Arrays.stream(text), Arrays.stream(without(table.columns(ColumnSurvey.Kind.BOOLEANS), read)))
                .sorted()
                .forEach(column -> labels.put(table.name(column), column));
        if (read >= 0 && !"id".equalsIgnoreCase(options.textColumn)) {
            labels.put(options.textColumn, read);
        }

        List<String> notes = new ArrayList<>(table.notes());
        if (text.length > 0) {
            notes.add(path + ": set aside as labels, since they hold text: " + Words.some(table.names(text)) + ".");
        }
        int[] empty = without(table.columns(ColumnSurvey.Kind.EMPTY), read);
        if (empty.length > 0 && options.featureNames.isEmpty()) {
            notes.add(path + ": left out, since they hold no values: " + Words.some(table.names(empty)) + ".");
        }
        List<String> names = options.featureNames.isEmpty() ? table.names(features) : options.featureNames;
        schema = new Items.Schema(features.length, null, names, notes);
    }

    private static int[] without(int[] columns, int... others) {
        return Arrays.stream(columns)
                .filter(column -> Arrays.stream(others).noneMatch(other -> other == column))
                .toArray();
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public Items.Schema schema() {
        return schema;
    }

    @Override
    public Items read(int first, int count) {
        float[][] rows = new float[count][features.length];
        List<String> ids = new ArrayList<>(count);
        Map<String, List<String>> byName = new LinkedHashMap<>();
        labels.keySet().forEach(name -> byName.put(name, new ArrayList<>(count)));
        for (int i = 0; i < count; i++) {
            Row row = table.next();
            ids.add(table.id(row, first + i));
            for (int f = 0; f < features.length; f++) {
                rows[i][f] = (float) table.number(row, features[f]);
            }
            byName.forEach((name, cells) -> cells.add(row.cell(labels.getInt(name))));
        }
        return new Items(Ids.of(ids), rows, schema, byName);
    }

    @Override
    public void close() {
        table.close();
    }
}
