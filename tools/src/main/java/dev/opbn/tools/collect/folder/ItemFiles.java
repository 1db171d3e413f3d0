package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.tools.collect.common.Secrets;
import dev.opbn.tools.collect.store.Stimulus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The files of a study's items. Each has a checksum, since changing one would change what its answers mean. */
record ItemFiles(Path folder) {
    /** Returns the checksum. */
    String add(String name, byte[] content) throws IOException {
        Path file = folder.resolve(name).normalize();
        if (!file.startsWith(folder.normalize()) || Files.exists(file)) {
            throw new InputException("An item cannot be kept as " + file + ". Give it another name.");
        }
        Files.createDirectories(file.getParent());
        AtomicFile.write(file, out -> out.write(content));
        return Secrets.sha256(content);
    }

    void requireUnchanged(List<Stimulus> items) {
        Set<String> checked = new HashSet<>();
        for (Stimulus item : items) {
            if (checked.add(item.file()) && !isUnchanged(item)) {
                throw new InputException(folder.resolve(item.file()) + " is missing, or has changed since the study "
                        + "was made. Put it back as it was, or make a new study.");
            }
        }
    }

    private boolean isUnchanged(Stimulus item) {
        try {
            return Secrets.sha256(Files.readAllBytes(folder.resolve(item.file())))
                    .equals(item.sha256());
        } catch (IOException unreadable) {
            return false;
        }
    }
}
