package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.internal.columns.JudgmentData;
import dev.opbn.datasets.internal.table.Numbers;
import java.util.HashMap;
import java.util.Map;

/** Finds the items that judgments name. */
final class ItemMatching {
    private ItemMatching() {}

    static JudgmentData over(JudgmentData data, Ids items) {
        data.provenance().merged().forEach((one, other) -> {
            if (items.contains(one) && items.contains(other)) {
                throw new InputException(
                        "The judgments' " + quote(one) + " and " + quote(other) + " were read as one item, "
                                + "but the items have both. Give the items' ids to JudgmentOptions.knownIds when reading.");
            }
        });
        Ids named = data.ids();
        if (named.equals(items)) {
            return new JudgmentData(items, data.answers(), data.text(), data.provenance());
        }
        int[] positions = new int[named.size()];
        Map<Integer, String> longerPaths = new HashMap<>();
        data.answers().itemsNamed().stream().forEach(index -> {
            String name = named.get(index);
            int item = items.find(name);
            if (item < 0) {
                throw data.provenance().problem(name, items.whyNotFound(name) + hint(name, named, items));
            }
            String rival = items.isFoundByItsEnd(name) ? longerPaths.putIfAbsent(item, name) : null;
            if (rival != null) {
                throw data.provenance()
                        .problem(
                                name,
                                "both " + quote(rival) + " and " + quote(name) + " end in the item "
                                        + quote(items.get(item))
                                        + ". Give the folder above them as the items, or spell the two alike.");
            }
            positions[index] = item;
        });
        return data.movedTo(items, positions);
    }

    private static String hint(String name, Ids named, Ids items) {
        if (!named.stream().allMatch(Numbers::isIndex)) {
            return "";
        }
        if (!items.contains("0") && !items.contains("1")) {
            return " If the judgments' numbers are positions in a list of names, give that list with " + option("ids")
                    + ".";
        }
        return items.contains("0") && !named.contains("0") && name.equals(Integer.toString(items.size()))
                ? " The judgments seem to count from 1 and the items count from 0: if so, add " + option("oneBased")
                        + "."
                : "";
    }
}
