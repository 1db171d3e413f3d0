package dev.opbn.autograd.internal;

import java.util.ArrayList;
import java.util.List;

/** Room for the packed blocks that all threads read. It is kept for the next product. */
final class SharedPanels {
    private final Tiles tiles;
    private final List<Panels> ofA = new ArrayList<>();
    private final List<Panels> ofB = new ArrayList<>();

    SharedPanels(Tiles tiles) {
        this.tiles = tiles;
    }

    int tileHeight() {
        return tiles.height();
    }

    int tileWidth() {
        return 2 * tiles.lanes();
    }

    /** At least so many blocks. */
    List<Panels> ofA(int count) {
        while (ofA.size() < count) {
            ofA.add(tiles.panelsOfA());
        }
        return ofA;
    }

    /** At least so many blocks. */
    List<Panels> ofB(int count) {
        while (ofB.size() < count) {
            ofB.add(tiles.panelsOfB());
        }
        return ofB;
    }
}
