package dev.opbn.tools.cli.output;

import dev.opbn.analysis.ItemMap;
import dev.opbn.analysis.ItemTree;
import dev.opbn.analysis.Togetherness;
import dev.opbn.datasets.internal.io.CsvOutput;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The numbers behind the figures of {@code map}, as CSV. */
public final class MapTables {
    private static final List<String> POINT = List.of("id", "x", "y", "sd_x", "sd_y", "correlation");

    private MapTables() {}

    public static void map(CsvOutput csv, ItemMap map) {
        csv.row(POINT);
        map.points().forEach(point -> point(csv, point));
    }

    public static void panels(CsvOutput csv, Map<String, ItemMap> panels) {
        csv.text("panel").row(POINT);
        panels.forEach((name, map) -> map.points().forEach(point -> point(csv.text(name), point)));
    }

    private static void point(CsvOutput csv, ItemMap.Point point) {
        csv.text(point.id());
        DoubleStream.of(point.x(), point.y(), point.sdX(), point.sdY(), point.correlation())
                .forEach(value -> cell(csv, value));
        csv.endRow();
    }

    /** A row for each branch, the root last. */
    public static void tree(CsvOutput csv, ItemTree tree) {
        csv.row("size", "height", "share", "names", "items");
        for (ItemTree.Branch branch : tree.branches()) {
            csv.number(branch.size()).number((float) branch.height());
            cell(csv, branch.share());
            csv.row(
                    String.join(
                            "; ",
                            branch.names().stream().map(ItemTree.Name::text).toList()),
                    String.join("; ", tree.ids().subList(branch.first(), branch.end())));
        }
    }

    public static void matrix(CsvOutput csv, Togetherness matrix) {
        List<String> ids = matrix.tree().ids();
        csv.text("id").row(ids);
        for (int row = 0; row < ids.size(); row++) {
            csv.text(ids.get(row));
            for (float share : matrix.shares()[row]) {
                cell(csv, share);
            }
            csv.endRow();
        }
    }

    /** Empty for a figure that does not apply. */
    public static void cell(CsvOutput csv, double value) {
        if (Double.isNaN(value)) {
            csv.text("");
        } else {
            csv.number((float) value);
        }
    }
}
