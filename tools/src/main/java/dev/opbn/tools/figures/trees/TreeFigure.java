package dev.opbn.tools.figures.trees;

import dev.opbn.analysis.ItemTree;
import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.Symbol;
import java.util.List;

/** A dendrogram that fits a page. Where the items are too many for a row each, the lowest branches share rows. */
public final class TreeFigure {
    private static final double TALLEST = 640;
    private static final double LEAST_PITCH_OF_NAMES = 6;
    private static final double MOST_PITCH_OF_NAMES = 13;
    private static final double PITCH_OF_PICTURES = 26;
    private static final double SYMBOL_ROOM = 7;

    private TreeFigure() {}

    /** The cast knows the items in the tree's order. */
    public static Figure of(ItemTree tree, Cast cast, double width) {
        int items = tree.ids().size();
        boolean asPictures = cast.hasPictures();
        int most = (int) (TALLEST / (asPictures ? PITCH_OF_PICTURES : LEAST_PITCH_OF_NAMES));
        double room = (items > most ? 0.55 : 0.35) * width;
        List<Run> rows =
                new Dendrogram(tree, width).rows(most, asPictures ? (int) (room / PITCH_OF_PICTURES) : items / 10);
        double pitch = asPictures ? PITCH_OF_PICTURES : Math.min(MOST_PITCH_OF_NAMES, TALLEST / rows.size());
        Drawing labels = Drawing.NOTHING;
        for (int i = 0; i < rows.size(); i++) {
            labels = labels.with(label(rows.get(i), cast, asPictures, room, pitch), 2, i * pitch);
        }
        Brackets brackets = new Brackets(tree, rows, pitch, 0.7 * width - labels.width());
        Drawing named = brackets.draw();
        double treeWidth = width - labels.width() - named.width() - Figure.EDGE;
        Dendrogram dendrogram = new Dendrogram(tree, treeWidth);
        Drawing lines = new Drawing(treeWidth, pitch * rows.size() + 3 + Axes.BOTTOM, pen -> {
            dendrogram.draw(pen, rows, pitch);
            Axes.drawBottom(pen, dendrogram.heights(), pitch * rows.size() + 3, "Distance");
        });
        Drawing key = cast.legend().key().within(width - 2 * Figure.EDGE).moved(Figure.EDGE, 0);
        return new Figure(
                Drawing.space(width, 0)
                        .with(
                                Drawing.column(List.of(Drawing.row(List.of(lines, labels, named), 0), key), 0),
                                0,
                                Figure.EDGE),
                "A tree of " + Figure.subject(items, tree.question())
                        + ", by average linkage on their distances in the model."
                        + (items > most ? " A wedge is a branch whose items share a row." : "")
                        + dendrogram.caption() + brackets.caption(),
                List.of());
    }

    private static Drawing label(Run row, Cast cast, boolean asPictures, double room, double pitch) {
        Drawing line = row.line(cast, asPictures, room, pitch);
        if (cast.legend().isPlain() || asPictures) {
            return line;
        }
        List<Symbol> symbols =
                row.items().stream().map(cast.legend()::symbolOf).distinct().toList();
        Symbol symbol = symbols.size() == 1 ? symbols.get(0) : Symbol.UNKNOWN;
        return new Drawing(SYMBOL_ROOM, pitch, pen -> symbol.draw(pen, 3, pitch / 2)).with(line, SYMBOL_ROOM, 0);
    }
}
