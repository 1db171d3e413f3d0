package dev.opbn.datasets.internal.table;

import static dev.opbn.datasets.internal.io.OptionHint.option;
import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.ZippedFile;
import dev.opbn.datasets.internal.io.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** Opens {@code .xlsx} files, and lists their sheets. */
final class Workbook {
    @FunctionalInterface
    interface Step<T> {
        T run() throws IOException;
    }

    private Workbook() {}

    static ReadableWorkbook open(Path path) {
        boolean hasFormats = ZippedFile.names(path).contains("xl/styles.xml");
        return reading(path, () -> new ReadableWorkbook(path.toFile(), new ReadingOptions(hasFormats, false)));
    }

    /** The library has no exception of its own for most kinds of damage. */
    static <T> T reading(Path path, Step<T> step) {
        try {
            return step.run();
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        } catch (InputException e) {
            throw e;
        } catch (RuntimeException e) {
            throw InputFiles.unreadable(path, new IOException("it is no well-formed workbook", e));
        }
    }

    static List<String> filledSheets(Path path) {
        List<String> filled = sheets(path, sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE).stream()
                .filter(sheet -> {
                    try (Rows rows = new SheetRows(new TableFile(path, null, sheet), 0)) {
                        return rows.next() != null;
                    }
                })
                .toList();
        if (filled.isEmpty()) {
            throw new InputException(path + " is empty. Check that it is the right file, and that it was saved.");
        }
        return filled;
    }

    /** Excel tells no two sheets apart by letter case. */
    static List<String> sheetsAmong(Path path, List<String> wanted) {
        List<String> all = sheets(path, sheet -> true);
        List<String> found = all.stream()
                .filter(sheet -> wanted.stream().anyMatch(name -> name.strip().equalsIgnoreCase(sheet.strip())))
                .toList();
        if (found.isEmpty()) {
            throw new InputException(path + " has no sheet " + Words.some(wanted) + ", which " + option("sheet")
                    + " names. It has " + Words.some(all) + ".");
        }
        return found;
    }

    private static List<String> sheets(Path path, Predicate<Sheet> wanted) {
        return reading(path, () -> {
            requireWithinLimit(path);
            try (ReadableWorkbook book = open(path)) {
                return book.getSheets().filter(wanted).map(Sheet::getName).toList();
            }
        });
    }

    /** Counts the bytes as they unpack, since a zip can declare any size. */
    private static void requireWithinLimit(Path path) throws IOException {
        long bytes = 0;
        byte[] buffer = new byte[1 << 16];
        try (ZipFile zip = new ZipFile(path.toFile(), StandardCharsets.ISO_8859_1)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                try (InputStream in = zip.getInputStream(entry)) {
                    for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                        bytes += count;
                        if (bytes > Limits.WORKBOOK_BYTES) {
                            throw new InputException(path + " unpacks to more than the limit of "
                                    + counted(Limits.WORKBOOK_BYTES, "byte") + ". Save the sheet as CSV.");
                        }
                    }
                }
            }
        }
    }
}
