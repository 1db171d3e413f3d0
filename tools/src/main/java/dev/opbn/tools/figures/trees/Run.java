package dev.opbn.tools.figures.trees;

import dev.opbn.analysis.ItemTree;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.TextBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The items from {@code first} up to {@code end}, in a tree's order. */
record Run(int first, int end) {
    private static final double SMALLEST_TILE = 14;
    private static final double LARGEST_TILE = 26;

    static Run of(ItemTree.Branch branch) {
        return new Run(branch.first(), branch.end());
    }

    static List<Run> partsOf(ItemTree.Branch branch) {
        return List.of(new Run(branch.first(), branch.split()), new Run(branch.split(), branch.end()));
    }

    int size() {
        return end - first;
    }

    List<Integer> items() {
        return IntStream.range(first, end).boxed().toList();
    }

    boolean overlaps(Run other) {
        return first < other.end && other.first < end;
    }

    /** The items side by side, as pictures or names: as many as fit, and then how many more there are. */
    Drawing line(Cast cast, boolean asPictures, double width, double height) {
        if (!cast.isMarked()) {
            return Drawing.space(0, height);
        }
        double letters = Math.min(8, height / 1.2);
        if (asPictures) {
            double side = Math.min(Math.min(height, LARGEST_TILE), Math.max(SMALLEST_TILE, width / size()));
            int shown = size() * side <= width + 1e-6 ? size() : Math.max(1, (int) ((width - 2 * letters) / side));
            List<Drawing> tiles = new ArrayList<>(cast.tiles(items().subList(0, shown), side - 1));
            if (shown < size()) {
                tiles.add(Drawing.of(TextBlock.of(" +" + (size() - shown), 6)).moved(0, (side - 8) / 2));
            }
            return Drawing.row(tiles, 1).moved(0, (height - side + 1) / 2);
        }
        TextBlock names = TextBlock.clipped(names(cast, 1), letters, width);
        for (int shown = 2; shown <= size(); shown++) {
            TextBlock more = TextBlock.of(names(cast, shown), letters);
            if (more.width() > width) {
                break;
            }
            names = more;
        }
        return Drawing.of(names).moved(0, (height - names.height()) / 2);
    }

    private String names(Cast cast, int shown) {
        return String.join(", ", cast.names().subList(first, first + shown))
                + (shown < size() ? " +" + (size() - shown) : "");
    }
}
