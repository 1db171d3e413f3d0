package dev.opbn.tools.collect.folder;

import dev.opbn.datasets.InputException;
import dev.opbn.tools.collect.store.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Where each part of a study is kept. Nothing in it refers to a place outside, so the folder can be moved. */
public record StudyFolder(Path path) {
    public Path toml() {
        return path.resolve("study.toml");
    }

    public Path items() {
        return path.resolve("items");
    }

    /** The trials of a study with fixed sampling. */
    public Path list() {
        return path.resolve("trials.csv");
    }

    /** The latest background fit, which can always be made again. */
    public Path model() {
        return path.resolve("latest.opbn");
    }

    public Database database() {
        return new Database(path.resolve("answers.sqlite"));
    }

    /** What a study cannot do without, with the database last: a folder that has that is a whole study. */
    List<Path> parts() {
        return List.of(items(), list(), toml(), database().file());
    }

    /** What no output may replace: the parts, and the files beside the database. */
    public List<Path> files() {
        Stream<Path> logs = Stream.of("-wal", "-shm", "-confirmed")
                .map(end -> Path.of(database().file() + end));
        return Stream.of(parts().stream(), logs, Stream.of(items().resolve(TextStimuli.FILE)))
                .flatMap(files -> files)
                .toList();
    }

    public boolean holdsStudy() {
        return Files.exists(database().file());
    }

    public void requireStudy() {
        if (!holdsStudy()) {
            throw new InputException("There is no study in " + path + ": it has no "
                    + database().file().getFileName() + ". Check the path.");
        }
    }

    /** Removes the folder with all that is in it, if it is there. */
    void delete() throws IOException {
        if (Files.exists(path)) {
            try (Stream<Path> files = Files.walk(path)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
