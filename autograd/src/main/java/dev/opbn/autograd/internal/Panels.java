package dev.opbn.autograd.internal;

import java.util.Arrays;

/** A block of a factor, copied into the order in which tiles read it: panel by panel, and in each, step by step. */
final class Panels {
    static final int MOST_STEPS = 512;
    static final int MOST_LINES = 256;

    /** Room for {@link Tiles#copyRuns} to overshoot. */
    private static final int SLACK = 16;

    /** Rows are read this many at a time: their cache misses overlap, and they still fit one set of the L1 cache. */
    private static final int ROWS_IN_FLIGHT = 8;

    private final Tiles tiles;
    private final int width;
    private final int pitch;
    private float[][] panels = new float[0][];
    private int firstLine;
    private int lines;
    private int steps;

    /** Each panel holds {@code width} lines, in {@code pitch} floats a step. */
    private Panels(Tiles tiles, int width, int pitch) {
        this.tiles = tiles;
        this.width = width;
        this.pitch = pitch;
    }

    static Panels ofA(Tiles tiles) {
        return new Panels(tiles, Tiles.HEIGHT, Tiles.A_PITCH);
    }

    static Panels ofB(Tiles tiles) {
        return new Panels(tiles, tiles.lanes(), tiles.lanes());
    }

    float[] get(int panel) {
        return panels[panel];
    }

    int firstLine() {
        return firstLine;
    }

    int lines() {
        return lines;
    }

    int steps() {
        return steps;
    }

    /** Packs {@code count} lines, from step {@code k} on. A panel that they do not fill keeps some old values. */
    void pack(Factor factor, int first, int count, int k, int depth) {
        firstLine = first;
        lines = count;
        steps = depth;
        int needed = (count + width - 1) / width;
        if (panels.length < needed) {
            panels = new float[needed][MOST_STEPS * pitch + SLACK];
        }
        float[] source = factor.matrix().data;
        int stride = factor.matrix().numCols;
        if (factor.linesAreRows()) {
            packRows(source, first * stride + k, stride);
        } else {
            packColumns(source, k * stride + first, stride);
        }
        for (int panel = 0; steps % 2 == 1 && panel < needed; panel++) {
            Arrays.fill(panels[panel], steps * pitch, (steps + 1) * pitch, 0);
        }
    }

    private void packColumns(float[] source, int at, int stride) {
        for (int step = 0; step < steps; step += ROWS_IN_FLIGHT) {
            int runs = Math.min(ROWS_IN_FLIGHT, steps - step);
            for (int column = 0, panel = 0; column < lines; column += width, panel++) {
                int length = Math.min(width, lines - column);
                tiles.copyRuns(
                        source, at + step * stride + column, stride, runs, length, panels[panel], step * pitch, pitch);
            }
        }
    }

    private void packRows(float[] source, int at, int stride) {
        int row = 0;
        if (width == Tiles.HEIGHT) {
            for (; row + width <= lines; row += width) {
                interleaveSix(source, at + row * stride, stride, panels[row / width]);
            }
        } else {
            for (; row + 4 <= lines; row += 4) {
                interleaveFour(source, at + row * stride, stride, panels[row / width], row % width);
            }
        }
        for (; row < lines; row++) {
            float[] panel = panels[row / width];
            for (int step = 0, to = row % width; step < steps; step++, to += pitch) {
                panel[to] = source[at + row * stride + step];
            }
        }
    }

    // All loads come before the stores, since C2 must assume that a store changes the source.

    private void interleaveSix(float[] source, int at, int stride, float[] panel) {
        for (int step = 0; step < steps; step++) {
            float a = source[at + step], b = source[at + stride + step], c = source[at + 2 * stride + step];
            float d = source[at + 3 * stride + step],
                    e = source[at + 4 * stride + step],
                    f = source[at + 5 * stride + step];
            panel[step * Tiles.A_PITCH] = a;
            panel[step * Tiles.A_PITCH + 1] = b;
            panel[step * Tiles.A_PITCH + 2] = c;
            panel[step * Tiles.A_PITCH + 3] = d;
            panel[step * Tiles.A_PITCH + 4] = e;
            panel[step * Tiles.A_PITCH + 5] = f;
        }
    }

    private void interleaveFour(float[] source, int at, int stride, float[] panel, int line) {
        for (int step = 0, to = line; step < steps; step++, to += pitch) {
            float a = source[at + step], b = source[at + stride + step];
            float c = source[at + 2 * stride + step], d = source[at + 3 * stride + step];
            panel[to] = a;
            panel[to + 1] = b;
            panel[to + 2] = c;
            panel[to + 3] = d;
        }
    }
}
