package dev.opbn.tools.reproduce;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.tools.figures.Picture;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tables and figures of one data set. */
interface Study {
    /** What {@code --table} calls the figures. */
    String FIGURES = "figures";

    List<TableDesign> tables();

    /** The tables of these names, in this order. */
    default List<TableDesign> tables(List<String> names) {
        List<TableDesign> all = tables();
        List<String> known = new ArrayList<>(all.stream().map(TableDesign::name).toList());
        if (!figures().isEmpty()) {
            known.add(FIGURES);
        }
        Set<TableDesign> chosen = new LinkedHashSet<>();
        for (String name : names) {
            List<TableDesign> called =
                    all.stream().filter(table -> table.isCalled(name)).toList();
            if (called.isEmpty() && !known.contains(name)) {
                throw new InputException("This data set has no table " + Words.quote(name) + ". Choose from "
                        + String.join(", ", known) + ".");
            }
            chosen.addAll(called);
        }
        return List.copyOf(chosen);
    }

    /** The names of what is run when the user names nothing, in order. */
    default List<String> usual() {
        return tables().stream().map(TableDesign::name).toList();
    }

    /** By the name of their file. Nothing is trained until one is drawn. */
    default Map<String, Picture> figures() {
        return Map.of();
    }

    /** The figure that shows a finished table, if it has one. */
    default Optional<Picture> chart(FilledTable filled) {
        return Optional.empty();
    }
}
