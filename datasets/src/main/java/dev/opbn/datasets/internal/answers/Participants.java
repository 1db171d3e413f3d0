package dev.opbn.datasets.internal.answers;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.datasets.internal.schema.ReadOptions;
import dev.opbn.datasets.internal.schema.Roles;
import dev.opbn.datasets.internal.table.Cells;
import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.TextRows;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table of participants, if one was given, whose columns join the answers by annotator. */
final class Participants {
    private final @Nullable Path path;
    private final Header header;
    private final Map<String, Row> rows = new HashMap<>();

    private Participants(@Nullable Path path, Header header) {
        this.path = path;
        this.header = header;
    }

    static Participants read(ReadOptions options) {
        if (options.people == null) {
            return new Participants(null, new Header(List.of()));
        }
        TextRows table = TextRows.read(options.people, options.encoding);
        Participants people = new Participants(options.people, new Header(table.columns()));
        int named = people.header.findExactlyOrLoosely(
                options.columns.nameOf(Roles.ANNOTATOR).orElse(Roles.ANNOTATOR));
        int idColumn =
                named >= 0 ? named : Math.max(0, people.header.find(Roles.names(Roles.ANNOTATOR) + "|id|person"));
        for (int i = 0; i < table.size(); i++) {
            Row row = table.row(i);
            String id = row.id(idColumn, people.header.name(idColumn));
            Row earlier = people.rows.putIfAbsent(Cells.key(id), row);
            if (earlier != null && !earlier.cells().equals(row.cells())) {
                throw row.problem(quote(id) + " is on line " + earlier.line() + " too. Give each person one row.");
            }
        }
        return people;
    }

    boolean has(String column) {
        return header.findExactlyOrLoosely(column) >= 0;
    }

    /** @param ownColumn where the answer's row has a column of the same name, or -1 */
    String value(String annotator, String column, Row answer, int ownColumn) {
        Row person = rows.get(Cells.key(annotator));
        String listed = person == null ? "" : Cells.nameIn(person.cell(header.findExactlyOrLoosely(column)));
        String own = Cells.nameIn(answer.cell(ownColumn));
        if (!listed.isEmpty() && !own.isEmpty() && !Cells.key(listed).equals(Cells.key(own))) {
            throw answer.problem(quote(annotator) + " has " + quote(own) + " in the column " + quote(column) + ", but "
                    + quote(listed) + " in " + path + ". Correct one, or rename a column.");
        }
        return listed.isEmpty() ? own : listed;
    }

    /** A note on the annotators that the table lacks. */
    List<String> unlisted(List<String> annotators) {
        List<String> lacking = annotators.stream()
                .filter(name -> !rows.containsKey(Cells.key(name)))
                .toList();
        if (path != null && lacking.size() == annotators.size()) {
            throw new InputException(path + " lists none of the answers' annotators"
                    + (lacking.isEmpty() ? ", since the answers name none" : ", who are " + Words.some(lacking))
                    + ". Give both files a column called annotator, with the same ids.");
        }
        return path == null || lacking.isEmpty()
                ? List.of()
                : List.of(path + " lacks " + counted(lacking.size(), "annotator")
                        + ", whose answers have nothing in its columns: " + Words.some(lacking) + ".");
    }
}
