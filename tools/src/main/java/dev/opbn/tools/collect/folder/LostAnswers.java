package dev.opbn.tools.collect.folder;

import dev.opbn.tools.collect.store.AnswerRows;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Notices that a study lacks answers which it once confirmed, and keeps the files from which they might be got back. */
public record LostAnswers(StudyFolder folder) {
    private static final Pattern EVIDENCE = Pattern.compile("damaged-(\\d+)-of-(\\d+)");

    /** Must come before anything writes to the database, which would destroy its log. */
    public void keepEvidence() throws IOException {
        Optional<Path> place = unrecorded();
        if (place.isPresent() && Files.isWritable(folder.path())) {
            Files.createDirectories(place.get());
            for (Path file : List.of(folder.database().log(), folder.database().file())) {
                if (Files.exists(file)) {
                    Files.copy(file, place.get().resolve(file.getFileName()));
                }
            }
        }
    }

    /** One for each loss, for as long as its evidence is in the study's folder. */
    public List<String> warnings() {
        try (Stream<Path> files = Files.list(folder.path())) {
            return Stream.concat(files.sorted(), unrecorded().stream())
                    .flatMap(place -> warning(place).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where the evidence of a new loss belongs. */
    private Optional<Path> unrecorded() {
        long confirmed = folder.database().tally().read();
        if (confirmed == 0 || !folder.holdsStudy()) {
            return Optional.empty();
        }
        long stored = folder.database().read(sql -> new AnswerRows(sql).count());
        return Optional.of(folder.path().resolve("damaged-" + stored + "-of-" + confirmed))
                .filter(place -> stored < confirmed && !Files.exists(place));
    }

    private static Optional<String> warning(Path place) {
        Matcher counts = EVIDENCE.matcher(place.getFileName().toString());
        if (!counts.matches()) {
            return Optional.empty();
        }
        return Optional.of("Answers were lost: " + counts.group(2)
                + " had been confirmed, and the database held only the first "
                + counts.group(1) + ". Its log was damaged or removed, or an older database was put in its place. "
                + (Files.exists(place)
                        ? "The database and the log, as they were found, are kept in " + place + ". "
                        : "")
                + "Restore a later backup if you have one.");
    }
}
