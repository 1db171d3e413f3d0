package dev.opbn.tools.figures.dimensions;

import dev.opbn.analysis.Dimension;
import dev.opbn.tools.figures.draw.Axes;
import dev.opbn.tools.figures.draw.Cast;
import dev.opbn.tools.figures.draw.Drawing;
import dev.opbn.tools.figures.draw.Figure;
import dev.opbn.tools.figures.draw.Palette;
import dev.opbn.tools.figures.draw.Pen;
import dev.opbn.tools.figures.draw.TextBlock;
import java.awt.Color;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A row for each dimension: the items at its low end, how all the items spread along it, and those at its high end. A sparse one has no low end. */
public final class DimensionsFigure {
    /** How many items stand for an end. */
    public static final int AT_AN_END = 8;

    /** How many stand for a sparse dimension. */
    public static final int AT_THE_TOP = 14;

    private static final double TILE = 38;
    private static final double GAP = 2;
    private static final double SPREAD = 0.16;
    private static final int BINS = 21;

    private final Cast cast;
    private final double width;
    private final double endWidth;
    private final boolean asPictures;
    private final double reach;

    private DimensionsFigure(Reading reading, Cast cast, double width) {
        this.cast = cast;
        this.width = width;
        endWidth = (1 - SPREAD) * width / (reading.isSparse() ? 1 : 2) - 8;
        asPictures = cast.hasPictures();
        reach = reading.rows().stream()
                .flatMapToDouble(row -> Arrays.stream(row.dimension().scores()))
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    public static Figure of(Reading reading, Cast cast, double width) {
        DimensionsFigure figure = new DimensionsFigure(reading, cast, width - 2 * Figure.EDGE);
        return new Figure(
                Drawing.column(reading.rows().stream().map(figure::row).toList(), 7)
                        .padded(Figure.EDGE),
                reading.caption()
                        + (reading.isSparse()
                                ? " The heaviest items come first. The histograms show the weights above zero, on one scale."
                                : " The most extreme items " + (figure.asPictures ? "are outermost" : "come first")
                                        + ", and the histograms share one scale."),
                List.of());
    }

    private Drawing row(Reading.Row row) {
        Dimension dimension = row.dimension();
        Drawing title =
                Drawing.of(TextBlock.of("Dimension " + dimension.number(), 8).bold());
        String facts = row.facts() + (row.follows().isEmpty() ? "." : ". Follows " + row.follows() + ".");
        Drawing heading = Drawing.row(
                List.of(
                        title,
                        Drawing.of(TextBlock.wrapped(facts, 7, width - title.width() - 6))
                                .moved(0, 0.9)),
                6);
        int count = asPictures
                ? (int) Math.max(1, Math.round(endWidth / (TILE + GAP)))
                : dimension.sparse() ? AT_THE_TOP : AT_AN_END;
        Drawing ends = dimension.sparse() ? top(dimension, count) : bothEnds(dimension, count);
        Drawing rule =
                new Drawing(width, 1, pen -> pen.stroke(new Line2D.Double(0, 0, width, 0), Palette.GREY, Axes.LINE));
        return Drawing.column(List.of(rule, heading, ends), 2);
    }

    private Drawing top(Dimension dimension, int count) {
        return end(dimension.highest(count), count, Pen.Align.START)
                .with(spread(dimension, asPictures ? 30 : 18), (1 - SPREAD) * width, asPictures ? 6 : 0);
    }

    private Drawing bothEnds(Dimension dimension, int count) {
        Drawing low = end(dimension.lowest(count), count, Pen.Align.START);
        Drawing high = end(dimension.highest(count), count, Pen.Align.END);
        return low.with(spread(dimension, asPictures ? 30 : 18), (1 - SPREAD) * width / 2, asPictures ? 6 : 0)
                .with(high, width - high.width(), 0);
    }

    private Drawing end(List<Integer> items, int places, Pen.Align align) {
        if (asPictures) {
            List<Drawing> tiles = new ArrayList<>(cast.tiles(items, (endWidth + GAP) / places - GAP));
            if (align == Pen.Align.END) {
                Collections.reverse(tiles);
            }
            return Drawing.row(tiles, GAP);
        }
        List<String> names = items.stream()
                .map(item -> TextBlock.clipped(cast.names().get(item), 7.5, endWidth - 5)
                        .lines()
                        .get(0))
                .toList();
        TextBlock words = TextBlock.listed(names, 7.5, endWidth).atMost(4);
        return new Drawing(
                endWidth, words.height(), pen -> pen.write(words, align == Pen.Align.END ? endWidth : 0, 0, align));
    }

    private Drawing spread(Dimension dimension, double height) {
        int[] counts = new int[BINS];
        double least = dimension.sparse() ? 0 : -reach;
        Arrays.stream(dimension.scores())
                .filter(score -> !dimension.sparse() || score > 0)
                .forEach(score -> counts[(int) Math.min(BINS - 1, BINS * (score - least) / (reach - least))]++);
        double unit = height / Math.max(1, Arrays.stream(counts).max().orElseThrow());
        double bin = SPREAD * width / BINS;
        Color colour = dimension.isUnstable() ? Palette.GREY : Palette.color(0);
        return new Drawing(SPREAD * width, height, pen -> {
            for (int i = 0; i < BINS; i++) {
                pen.fill(
                        new Rectangle2D.Double(i * bin, height - unit * counts[i], 0.85 * bin, unit * counts[i]),
                        colour);
            }
            pen.stroke(new Line2D.Double(0, height, SPREAD * width, height), Palette.INK, Axes.LINE);
        });
    }
}
