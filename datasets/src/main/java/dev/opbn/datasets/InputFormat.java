package dev.opbn.datasets;

import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.array.ArrayFile;
import dev.opbn.datasets.internal.image.ImageFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What a path holds, told by its first bytes where they can tell, and by its name otherwise. */
enum InputFormat {
    IMAGES,
    ARRAY,
    TEXT;

    private static final String SAVE_AS_CSV = "Save it as CSV.";

    /** @throws InputException if there is no such file, or it is of a known kind that is not read */
    static InputFormat of(Path path) {
        if (Files.isDirectory(path)) {
            return IMAGES;
        }
        String start = InputFiles.start(path);
        String extension = InputFiles.extension(path.toString());
        String refusal = refusal(extension, start);
        if (refusal != null) {
            throw new InputException(path + " is " + refusal);
        }
        if (ArrayFile.isArray(start) || extension.equals("npy")) {
            return ARRAY;
        }
        if (InputFiles.isGzipped(path)) {
            throw new InputException(path + " is gzipped and holds no .npy or IDX array. Unpack it first.");
        }
        return start.startsWith("PK\3\4") || extension.equals("zip") || ImageFiles.isImage(extension) ? IMAGES : TEXT;
    }

    static void requireText(Path path) {
        if (of(path) != TEXT) {
            throw new InputException(path + " is not a text file. Give a CSV or plain text file.");
        }
    }

    private static @Nullable String refusal(String extension, String start) {
        return switch (start.startsWith("MATLAB 5.0") || start.startsWith("MATLAB 7.3") ? "mat" : extension) {
            case "npz" ->
                "an .npz archive of arrays. Unzip it and give one .npy file, or save the array with numpy.save.";
            case "mat" -> "a MATLAB file. Save the matrix as CSV with writematrix.";
            case "xlsx", "xls", "ods", "numbers" -> "a spreadsheet. " + SAVE_AS_CSV;
            case "pkl", "pickle", "pt", "pth" -> "a Python pickle, which can run code. Save the array with numpy.save.";
            case "json", "jsonl", "parquet", "feather", "h5", "hdf5", "rds", "rdata" ->
                "a ." + extension + " file, which is not read. " + SAVE_AS_CSV;
            case "tar", "tgz", "7z", "rar", "bz2", "xz" -> "an archive other than a zip. Unpack it first.";
            default -> null;
        };
    }
}
