package dev.opbn.pretrained;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.pretrained.internal.network.TextEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the items' texts, batch after batch, and notices those that a network cannot read, or not to the end. */
final class ItemTexts {
    static final String IDS = "id";

    /** Enough rows for the matrix products to reach their speed. */
    private static final int TOKENS_AT_ONCE = 512;

    private static final int CHARACTERS_PER_TOKEN = 4;

    private final String column;
    private long seen;
    private long wordless;
    private String firstWordless = "";
    private long cut;
    private String firstCut = "";
    private int mostTokens;

    /** With no column, the ids are the texts. */
    ItemTexts(String column) {
        this.column = column;
    }

    List<String> of(Items items, TextEncoder reader) {
        mostTokens = reader.mostTokens();
        List<String> texts = find(items);
        for (int row = 0; row < texts.size(); row++, seen++) {
            if (texts.get(row).matches("[\\s\\d.]*") && wordless++ == 0) {
                firstWordless = items.ids().get(row);
            }
            if (reader.cuts(texts.get(row)) && cut++ == 0) {
                firstCut = items.ids().get(row);
            }
        }
        return texts;
    }

    private List<String> find(Items items) {
        List<String> label = items.labels().get(column);
        if (label != null) {
            return label;
        }
        if (column.equalsIgnoreCase(IDS)
                || (column.isEmpty()
                        && items.labels().isEmpty()
                        && items.imageShape().isEmpty())) {
            return items.ids();
        }
        if (items.imageShape().isPresent() && column.isEmpty()) {
            throw new InputException("The items are images, and the network reads texts. Use an image network, such "
                    + "as facebook/dinov2-small.");
        }
        List<String> choices = new ArrayList<>(items.labels().keySet());
        choices.add(IDS);
        throw new InputException((column.isEmpty() ? "" : "The items have no text named " + quote(column) + ". ")
                + "Say which column the network is to read, as in " + option("text", choices.get(0))
                + ". The choices are " + Words.some(choices)
                + ". A plain list of texts needs a line above it that says id.");
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (wordless > 0) {
            notes.add("The network has no words to read for " + Words.number(wordless) + " of " + counted(seen, "item")
                    + ", such as " + quote(firstWordless) + ": the " + (column.isEmpty() ? IDS : column)
                    + " is empty, or only a number. Such items get much the same features.");
        }
        if (cut > 0) {
            notes.add("The network reads only the first " + mostTokens + " tokens of a text, so it cut "
                    + Words.number(cut) + " of " + counted(seen, "text") + ", such as that of " + quote(firstCut)
                    + ".");
        }
        return notes;
    }

    /** Cuts the rows into runs that are worth a pass through the network, and enough of them for every thread. */
    static List<int[]> groups(List<String> texts, int threads, int mostTokens) {
        int mostRows = (texts.size() + threads - 1) / threads;
        List<int[]> groups = new ArrayList<>();
        for (int first = 0, end = 0; first < texts.size(); first = end) {
            for (int tokens = 0; tokens < TOKENS_AT_ONCE && end < Math.min(texts.size(), first + mostRows); end++) {
                tokens += Math.min(mostTokens, 2 + texts.get(end).length() / CHARACTERS_PER_TOKEN);
            }
            groups.add(IntStream.range(first, end).toArray());
        }
        return groups;
    }
}
