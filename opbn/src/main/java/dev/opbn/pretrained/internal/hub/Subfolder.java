package dev.opbn.pretrained.internal.hub;

import java.nio.file.Path;
import java.util.Optional;

/** The files of one of a network's modules. */
record Subfolder(NetworkFiles whole, String folder) implements NetworkFiles {
    @Override
    public String name() {
        return whole.name() + "/" + folder;
    }

    @Override
    public Optional<Path> find(String file) {
        return whole.find(folder + "/" + file);
    }

    @Override
    public Optional<Path> findOptional(String file) {
        return whole.findOptional(folder + "/" + file);
    }

    @Override
    public Optional<Path> findAtHand(String file) {
        return whole.findAtHand(folder + "/" + file);
    }

    @Override
    public Optional<Path> findNeeded(String file) {
        return whole.findNeeded(folder + "/" + file);
    }
}
