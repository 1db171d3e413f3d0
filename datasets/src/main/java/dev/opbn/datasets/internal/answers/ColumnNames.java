package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.table.Header;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the user said that the columns are, in one of two ways.
 *
 * @param inOrder a name for every column, of files without a known header
 * @param byRole the name in the header of the column that has each role
 */
public record ColumnNames(List<String> inOrder, Map<String, String> byRole) {
    static final ColumnNames NONE = new ColumnNames(List.of(), Map.of());

    public static ColumnNames parse(List<String> entries) {
        if (entries.stream().noneMatch(entry -> entry.contains("="))) {
            return new ColumnNames(entries.stream().map(String::strip).toList(), Map.of());
        }
        Map<String, String> byRole = new LinkedHashMap<>();
        for (String entry : entries) {
            String[] parts = entry.split("=", 2);
            if (parts.length < 2 || parts[1].isBlank()) {
                throw new InputException("In " + option("columns") + ", " + quote(entry)
                        + " is not of the form role=name, as the others are. Write every entry so, or none.");
            }
            String role = Roles.named(parts[0].strip())
                    .orElseThrow(() -> new InputException("In " + option("columns") + ", " + quote(parts[0])
                            + " is no role. Write the role first, as in anchor=probe. The roles are " + Roles.LISTED
                            + "."));
            if (byRole.put(role, parts[1].strip()) != null) {
                throw new InputException(option("columns") + " names the role " + role + " twice. Name it once.");
            }
        }
        return new ColumnNames(List.of(), byRole);
    }

    boolean anyIn(Header header) {
        return byRole.values().stream().anyMatch(name -> find(header, name) >= 0);
    }

    boolean allIn(Header header) {
        return byRole.values().stream().allMatch(name -> find(header, name) >= 0);
    }

    private static int find(Header header, String name) {
        return header.findExactlyOrLoosely(name);
    }

    /** The column of each role that was named. */
    Map<String, Integer> locate(Path file, Header header) {
        Map<String, Integer> columns = new LinkedHashMap<>();
        byRole.forEach((role, name) -> {
            int column = find(header, name);
            if (column < 0) {
                throw new InputException(file + " has no column " + quote(name) + ", which " + option("columns")
                        + " names as " + role + ". Its header is " + Words.some(header.names())
                        + ". For a file with no "
                        + "header, list the roles in order: " + option("columns", "anchor", "closer", "farther") + ".");
            }
            if (Roles.isOfAnswer(role)
                    && columns.entrySet().stream()
                            .anyMatch(other -> other.getValue() == column && Roles.isOfAnswer(other.getKey()))) {
                throw new InputException(
                        option("columns") + " gives the column " + quote(name) + " two roles. Give it one.");
            }
            columns.put(role, column);
        });
        return columns;
    }
}
