package dev.opbn.autograd.internal;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** A block of a factor, copied into the order in which tiles read it: panel by panel, and in each, step by step. */
final class Panels {
    /** Room for {@link Tiles#copyRuns} to overshoot. */
    private static final int SLACK = 16;

    /** Rows are read this many at a time: their cache misses overlap, and they still fit one set of the L1 cache. */
    private static final int ROWS_IN_FLIGHT = 8;

    private final Tiles tiles;
    private final int width;
    private final int pitch;
    private float[][] panels = new float[0][];

    /** Each panel holds {@code width} lines, in {@code pitch} floats a step. */
    Panels(Tiles tiles, int width, int pitch) {
        this.tiles = tiles;
        this.width = width;
        this.pitch = pitch;
    }

    float[] get(int panel) {
        return panels[panel];
    }

    /** Packs {@code count} columns, from row {@code k} on. */
    void packColumns(FMatrixRMaj matrix, int first, int count, int k, int steps) {
        makeRoom(count);
        int stride = matrix.numCols;
        for (int step = 0; step < steps; step += ROWS_IN_FLIGHT) {
            int runs = Math.min(ROWS_IN_FLIGHT, steps - step);
            for (int column = 0, panel = 0; column < count; column += width, panel++) {
                int at = (k + step) * stride + first + column;
                tiles.copyRuns(
                        matrix.data,
                        at,
                        stride,
                        runs,
                        Math.min(width, count - column),
                        panels[panel],
                        step * pitch,
                        pitch);
            }
        }
        evenOut(count, steps);
    }

    /** Packs {@code count} rows, from column {@code k} on. */
    void packRows(FMatrixRMaj matrix, int first, int count, int k, int steps) {
        makeRoom(count);
        int stride = matrix.numCols;
        int row = 0;
        for (; row + 4 <= count; row += 4) {
            interleaveFour(matrix.data, (first + row) * stride + k, stride, panels[row / width], row % width, steps);
        }
        for (; row < count; row++) {
            float[] panel = panels[row / width];
            for (int step = 0, to = row % width; step < steps; step++, to += pitch) {
                panel[to] = matrix.data[(first + row) * stride + k + step];
            }
        }
        evenOut(count, steps);
    }

    private void evenOut(int lines, int steps) {
        for (int panel = 0; steps % 2 == 1 && panel * width < lines; panel++) {
            Arrays.fill(panels[panel], steps * pitch, (steps + 1) * pitch, 0);
        }
    }

    /** A last panel that the lines do not fill keeps old values, whose sums are thrown away. */
    private void makeRoom(int lines) {
        int needed = (lines + width - 1) / width;
        if (panels.length < needed) {
            panels = new float[needed][Tiles.MAX_DEPTH * pitch + SLACK];
        }
    }

    private void interleaveFour(float[] source, int at, int stride, float[] panel, int first, int steps) {
        for (int step = 0, to = first; step < steps; step++, to += pitch) {
            panel[to] = source[at + step];
            panel[to + 1] = source[at + stride + step];
            panel[to + 2] = source[at + 2 * stride + step];
            panel[to + 3] = source[at + 3 * stride + step];
        }
    }
}
