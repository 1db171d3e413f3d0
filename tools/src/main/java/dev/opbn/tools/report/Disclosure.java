package dev.opbn.tools.report;

import dev.opbn.tools.figures.draw.ItemLabel;
import java.util.List;

/**
 * What a page may hold besides that which is safe to pass on.
 *
 * @param ids whether people appear under their own ids, and not as P1, P2 and so on
 * @param columns the items' columns that appear even if they are free text
 */
record Disclosure(boolean ids, List<String> columns) {
    static final Disclosure NONE = new Disclosure(false, List.of());

    boolean allows(ItemLabel label) {
        return label.holdsNumbers()
                || label.holdsClasses()
                || columns.stream().anyMatch(label.name()::equalsIgnoreCase);
    }
}
