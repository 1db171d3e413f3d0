package dev.opbn.tools.collect.export;

import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.tools.collect.store.Placing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A sort or an arrangement as cells: each item with its pile, or with its x and y. */
final class PlacingRows {
    private PlacingRows() {}

    static List<List<String>> of(Placing placing, List<String> ids) {
        List<List<String>> rows = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (int pile = 0; pile < placing.piles().size(); pile++) {
            String label = label(placing.names().get(pile), pile + 1, taken);
            placing.piles().get(pile).forEach(option -> rows.add(List.of(ids.get(option), label)));
        }
        for (int option = 0; option < placing.positions().size(); option++) {
            List<Double> at = placing.positions().get(option);
            rows.add(List.of(ids.get(option), ExportCells.number(at.get(0)), ExportCells.number(at.get(1))));
        }
        return rows;
    }

    /** The number is added to a name that a reader would take for another pile's, or for no value at all. */
    private static String label(String name, int number, Set<String> taken) {
        String label = name.isEmpty() ? String.valueOf(number) : name;
        while (Cells.isMissing(label) || !taken.add(Cells.loose(Cells.key(label)))) {
            label += " (" + number + ")";
        }
        return label;
    }
}
