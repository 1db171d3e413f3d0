package dev.opbn.autograd.internal;

import java.util.Arrays;
import org.ejml.data.FMatrixRMaj;

/** A block of a factor, copied into the order in which tiles read it: panel by panel, and in each, step by step. */
final class Panels {
    /** Room for {@link Tiles#spread} to overshoot. */
    private static final int SLACK = 16;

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
        prepare(count, steps);
        int whole = count / width;
        int rest = count % width;
        for (int step = 0; step < steps; step++) {
            int at = (k + step) * matrix.numCols + first;
            tiles.spread(matrix.data, at, whole, width, panels, step * pitch);
            if (rest > 0) {
                System.arraycopy(matrix.data, at + whole * width, panels[whole], step * pitch, rest);
            }
        }
    }

    /** Packs {@code count} rows, from column {@code k} on. */
    void packRows(FMatrixRMaj matrix, int first, int count, int k, int steps) {
        prepare(count, steps);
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
    }

    /** Makes room for the lines, and pads a last panel that they do not fill with zeros. */
    private void prepare(int lines, int steps) {
        int needed = (lines + width - 1) / width;
        if (panels.length < needed) {
            panels = new float[needed][Tiles.MAX_DEPTH * pitch + SLACK];
        }
        if (lines % width > 0) {
            Arrays.fill(panels[needed - 1], 0, steps * pitch, 0);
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
