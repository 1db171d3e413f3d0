package dev.opbn.tools.figures.draw;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/** Says what a figure's symbols and shades stand for. Its entries flow as words do. */
public final class Key {
    private static final double SIZE = 7;
    private static final double SYMBOL_ROOM = 9;
    private static final double GAP = 9;
    private static final double RAMP_WIDTH = 80;
    private static final int RAMP_STEPS = 40;

    /** Each is drawn once the width is known. */
    private final List<DoubleFunction<Drawing>> entries = new ArrayList<>();

    public Key title(String words) {
        entries.add(width -> Drawing.of(TextBlock.wrapped(words, SIZE, width)));
        return this;
    }

    public Key symbol(Symbol symbol, String words) {
        entries.add(width -> new Drawing(SYMBOL_ROOM, SIZE, pen -> symbol.draw(pen, 3, 0.6 * SIZE))
                .with(Drawing.of(TextBlock.wrapped(words, SIZE, width - SYMBOL_ROOM)), SYMBOL_ROOM, 0));
        return this;
    }

    /** The shades give the colour at each share of the way from the least to the most. */
    public Key ramp(String least, DoubleFunction<Color> shades, String most) {
        Drawing ramp = new Drawing(RAMP_WIDTH, SIZE, pen -> {
            // Each step runs on to the end, so that no seam shows between them.
            for (int step = 0; step < RAMP_STEPS; step++) {
                double start = RAMP_WIDTH * step / RAMP_STEPS;
                pen.fill(
                        new Rectangle2D.Double(start, 1.2, RAMP_WIDTH - start, 6),
                        shades.apply(step / (RAMP_STEPS - 1.0)));
            }
        });
        entries.add(width -> Drawing.row(
                List.of(Drawing.of(TextBlock.of(least, SIZE)), ramp, Drawing.of(TextBlock.of(most, SIZE))), 4));
        return this;
    }

    public Drawing within(double width) {
        return Drawing.flow(entries.stream().map(entry -> entry.apply(width)).toList(), width, GAP, 2);
    }
}
