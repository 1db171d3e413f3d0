package dev.opbn.tools.collect.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;

/**
 * How many answers have been confirmed, kept apart from the database. SQLite takes a damaged log for one that ends
 * there, and says nothing, so only this shows that answers are gone. It may lag, and is never ahead.
 */
public record Tally(Path file) {
    /** 0 if it is not known. */
    public long read() {
        try {
            return Long.parseLong(Files.readString(file).strip());
        } catch (IOException | NumberFormatException unknown) {
            return 0;
        }
    }

    /** In place and at one length, so that a reader never finds it empty. */
    void write(long answers) {
        try {
            Files.writeString(
                    file,
                    String.format(Locale.ROOT, "%12d\n", answers),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.WRITE);
        } catch (IOException e) {
            // The answers themselves are stored, and the next commit tries again.
        }
    }
}
