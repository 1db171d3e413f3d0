package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.tools.collect.store.Stimulus;
import dev.opbn.tools.collect.store.StudyFacts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copies a study, which may be running, into a folder that can be served as it is. */
public final class Backup {
    private Backup() {}

    @SuppressWarnings("try") // The lock is only held.
    public static void write(StudyFolder study, StudyFolder copy) throws IOException {
        if (copy.holdsStudy()) {
            throw new InputException(
                    copy.path() + " holds a study, and a backup never replaces one. Name a new folder.");
        }
        try (FolderLock lock = FolderLock.acquire(copy)) {
            Draft.write(copy, draft -> {
                study.database().copyTo(draft.database().file());
                List<Stimulus> items = draft.database().read(StudyFacts::read).items();
                new ItemFiles(study.items()).requireUnchanged(items);
                for (String file : items.stream().map(Stimulus::file).distinct().toList()) {
                    copy(study.items().resolve(file), draft.items().resolve(file));
                }
                copy(study.toml(), draft.toml());
                if (Files.exists(study.list())) {
                    copy(study.list(), draft.list());
                }
            });
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        AtomicFile.write(to, out -> Files.copy(from, out));
    }
}
