package dev.opbn.datasets;

import dev.opbn.datasets.internal.table.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Where judgments came from, for messages.
 *
 * @param firstPlaces the file and line at which each id was first named; empty for judgments made in memory
 */
record Provenance(Map<String, String> firstPlaces, List<String> notes) {
    Provenance noting(String note) {
        return plus(new Provenance(Map.of(), List.of(note)));
    }

    Provenance plus(Provenance other) {
        Map<String, String> places = new HashMap<>(other.firstPlaces);
        places.putAll(firstPlaces);
        return new Provenance(
                places,
                Stream.concat(notes.stream(), other.notes.stream()).distinct().toList());
    }

    Provenance renamed(List<String> from, List<String> to) {
        Map<String, String> places = new HashMap<>();
        for (int i = 0; i < from.size(); i++) {
            String place = firstPlaces.get(from.get(i));
            if (place != null) {
                places.put(to.get(i), place);
            }
        }
        return new Provenance(places, notes);
    }

    InputException problem(String id, String message) {
        String place = firstPlaces.get(id);
        return new InputException(place == null ? message : place + ": " + message);
    }

    /** The error for an id of {@code named} that is not among {@code items}. */
    InputException unknown(String id, Ids named, Ids items) {
        String hint = "";
        if (named.stream().allMatch(Numbers::isIndex)) {
            if (!items.contains("0") && !items.contains("1")) {
                hint = " If the judgments' numbers are positions in a list of names, give that list with --ids.";
            } else if (items.contains("0") && !named.contains("0") && id.equals(Integer.toString(items.size()))) {
                hint = " The judgments seem to count from 1 and the items count from 0: if so, add --one-based.";
            }
        }
        return problem(id, items.whyNotFound(id) + hint);
    }
}
