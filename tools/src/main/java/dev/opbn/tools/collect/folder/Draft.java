package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.IoConsumer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes a study whole or not at all: it is written in a hidden folder, and its parts are then moved into place. */
final class Draft {
    private Draft() {}

    static void write(StudyFolder target, IoConsumer<StudyFolder> content) {
        StudyFolder draft = new StudyFolder(target.path().resolve(".draft"));
        try {
            draft.delete();
            try {
                Files.createDirectories(draft.items());
                content.accept(draft);
                publish(draft, target);
            } finally {
                draft.delete();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Could not write the study in " + target.path() + ": " + e.getMessage(), e);
        }
    }

    private static void publish(StudyFolder draft, StudyFolder target) throws IOException {
        Path[] written = draft.parts().stream().filter(Files::exists).toArray(Path[]::new);
        for (Path part : written) {
            Path place = target.path().resolve(part.getFileName());
            if (Files.exists(place)) {
                throw new InputException(place + " is in the way of the study's own. Move it, or name another folder.");
            }
        }
        for (Path part : written) {
            Files.move(part, target.path().resolve(part.getFileName()));
        }
    }
}
