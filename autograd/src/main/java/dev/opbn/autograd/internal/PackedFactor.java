package dev.opbn.autograd.internal;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.FMatrixRMaj;

/** The right factor of a product, cut into blocks that fit the L2 cache and packed for all threads to read. */
final class PackedFactor {
    static final int MOST_COLUMNS = 224;

    private final Tiles tiles;
    private final List<Panels> blocks = new ArrayList<>();
    private int depth;
    private int columns;
    private int blockDepth = 1;
    private int blockColumns = 1;

    PackedFactor(Tiles tiles) {
        this.tiles = tiles;
    }

    void reshape(int newDepth, int newColumns) {
        depth = newDepth;
        columns = newColumns;
        blockDepth = evenBlock(depth, Tiles.MAX_DEPTH, 2);
        blockColumns = evenBlock(columns, MOST_COLUMNS, tiles.width());
        while (blocks.size() < blocks()) {
            blocks.add(new Panels(tiles, tiles.width(), tiles.width()));
        }
    }

    void pack(FMatrixRMaj b, boolean transposed, int block) {
        int across = block / depthBlocks();
        int down = block % depthBlocks();
        if (transposed) {
            blocks.get(block).packRows(b, firstColumn(across), columns(across), firstStep(down), steps(down));
        } else {
            blocks.get(block).packColumns(b, firstColumn(across), columns(across), firstStep(down), steps(down));
        }
    }

    Panels block(int down, int across) {
        return blocks.get(across * depthBlocks() + down);
    }

    int blocks() {
        return depthBlocks() * columnBlocks();
    }

    /** An empty sum still has a block, whose pass writes the sum's start. */
    int depthBlocks() {
        return Math.max(1, (depth + blockDepth - 1) / blockDepth);
    }

    int columnBlocks() {
        return (columns + blockColumns - 1) / blockColumns;
    }

    int firstStep(int down) {
        return down * blockDepth;
    }

    int steps(int down) {
        return Math.min(blockDepth, depth - firstStep(down));
    }

    int firstColumn(int across) {
        return across * blockColumns;
    }

    int columns(int across) {
        return Math.min(blockColumns, columns - firstColumn(across));
    }

    /** The size, in whole units, of the fewest equal blocks that cover a length; a thin last block would be slow. */
    private static int evenBlock(int length, int most, int unit) {
        int blocks = Math.max(1, (length + most - 1) / most);
        int size = Math.max(1, (length + blocks - 1) / blocks);
        return (size + unit - 1) / unit * unit;
    }
}
