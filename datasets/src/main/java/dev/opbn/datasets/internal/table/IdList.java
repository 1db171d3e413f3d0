package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.Ids;
import dev.opbn.datasets.InputException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Reads a list of names, a line each, which stand for the numbers from 0. */
public final class IdList {
    private IdList() {}

    public static Ids read(Path path, @Nullable Charset encoding) {
        NameTable names = new NameTable();
        try (Rows lines =
                Dialect.of(TableFile.of(path, encoding), Dialect.WHOLE_LINES).open()) {
            for (Row line = lines.next(); line != null; line = lines.next()) {
                String name = line.id(0, "name");
                if (names.indexOf(name) >= 0) {
                    throw line.problem(
                            "the name " + quote(name) + " is there twice. Give each item a name of its own.");
                }
                boolean isHeader = names.size() == 0 && name.equalsIgnoreCase("id");
                if (!isHeader) {
                    names.add(name);
                }
            }
        }
        return Ids.of(names.toList());
    }

    /** As {@link #read}, for the rows of another file. */
    public static Ids readFor(Path path, Charset encoding, Object rowsFile, int rows) {
        Ids names = read(path, encoding);
        if (names.size() != rows) {
            throw new InputException(path + " has " + counted(names.size(), "name") + ", but " + rowsFile + " has "
                    + counted(rows, "row") + ". List one name for each row.");
        }
        return names;
    }
}
