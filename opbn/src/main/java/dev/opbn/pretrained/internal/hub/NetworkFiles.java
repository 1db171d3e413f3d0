package dev.opbn.pretrained.internal.hub;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.NetworkProgress;
import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The files of one network. */
public interface NetworkFiles {
    /** What opens them again, from any working folder. */
    String name();

    /** Nothing if the network has no such file. */
    Optional<Path> find(String file);

    /** As {@link #find}, for a file that one can do without: it is no error if the hub may not be asked for it. */
    default Optional<Path> findOptional(String file) {
        return find(file);
    }

    /** As {@link #find}, but the hub is never asked. */
    default Optional<Path> findAtHand(String file) {
        return find(file);
    }

    /** As {@link #find}, for a file without which the network is refused. */
    default Optional<Path> findNeeded(String file) {
        return find(file);
    }

    default Path require(String file) {
        return findNeeded(file)
                .orElseThrow(() -> new InputException(
                        name() + " has no " + file + ". Give a network that was saved whole by transformers."));
    }

    /** The files in one of its folders. */
    default NetworkFiles in(String folder) {
        return folder.isEmpty() ? this : new Subfolder(this, folder);
    }

    /** A folder if there is one of this name, and otherwise a repository of the hub. */
    static NetworkFiles open(String nameOrFolder, HubSettings hub, Consumer<NetworkProgress> progress) {
        File place = new File(nameOrFolder);
        if (place.isDirectory() && !nameOrFolder.isEmpty()) {
            return new NetworkFolder(place.toPath().toAbsolutePath().normalize());
        }
        if (place.exists() && !nameOrFolder.isEmpty()) {
            throw new InputException(nameOrFolder + " is a file. Give the network's folder, which holds config.json "
                    + "and model.safetensors.");
        }
        if (!CachedRepository.isName(nameOrFolder)) {
            throw new InputException("There is no folder " + quote(nameOrFolder)
                    + ", and it is not a name on Hugging Face, such as facebook/dinov2-small.");
        }
        return new CachedRepository(nameOrFolder, hub, progress);
    }
}
