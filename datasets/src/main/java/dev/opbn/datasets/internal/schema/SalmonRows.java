package dev.opbn.datasets.internal.schema;

import dev.opbn.datasets.internal.table.Header;
import dev.opbn.datasets.internal.table.Row;
import dev.opbn.datasets.internal.table.RowSource;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Salmon cuts a file's name short at a space. The whole name is in the HTML that it exports beside it. */
final class SalmonRows {
    private static final Pattern NAME_WITH_SPACE =
            Pattern.compile("\\bsrc=(['\"])(?:[^'\"]*/)?([^/'\" ]* [^/'\"]*)\\1");

    private SalmonRows() {}

    static RowSource mend(RowSource rows) {
        Header header = rows.header();
        RowSource mended = rows;
        for (String role : List.of("head", "left", "right", "winner")) {
            int name = header.find(role + "_filename");
            int html = header.find(role + "_html|" + role + "_object");
            if (name >= 0 && html >= 0) {
                mended = mended.map(row -> withWholeName(row, name, html));
            }
        }
        return mended;
    }

    private static Row withWholeName(Row row, int name, int html) {
        Matcher source = NAME_WITH_SPACE.matcher(row.cell(html));
        return name < row.size() && source.find() ? row.with(name, source.group(2)) : row;
    }
}
