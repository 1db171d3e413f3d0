package dev.opbn.datasets.internal.table;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.ZippedFile;
import dev.opbn.datasets.internal.array.ArrayFile;
import dev.opbn.datasets.internal.image.ImageFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a path holds, told by its first bytes where they can tell, and by its name otherwise. */
public enum InputFormat {
    IMAGES,
    ARRAY,
    WORKBOOK,
    TEXT;

    private static final String SAVE_AS_CSV = "Save it as CSV.";

    /** Refuses a file that does not exist, or is of a known kind that is not read. */
    public static InputFormat of(Path path) {
        if (Files.isDirectory(path)) {
            return IMAGES;
        }
        String extension = InputFiles.extension(path.toString().replaceFirst("(?i)\\.gz$", ""));
        refuseUnreadKinds(path, extension, "");
        if (InputFiles.isZip(path) || extension.equals("zip")) {
            List<String> names = ZippedFile.names(path);
            if (names.contains("xl/workbook.xml")) {
                return WORKBOOK;
            }
            if (names.isEmpty() || names.stream().map(InputFiles::extension).anyMatch(ImageFiles::isImage)) {
                return IMAGES;
            }
            extension = names.size() == 1 ? InputFiles.extension(names.get(0)) : "";
        }
        String start = InputFiles.start(path);
        refuseUnreadKinds(path, extension, start);
        if (ArrayFile.isArray(start) || extension.equals("npy")) {
            return ARRAY;
        }
        return ImageFiles.isImage(extension) && !InputFiles.isPacked(path) ? IMAGES : TEXT;
    }

    private static void refuseUnreadKinds(Path path, String extension, String start) {
        String refusal = refusal(extension, start);
        if (refusal != null && Files.exists(path)) {
            throw new InputException(path + " is " + refusal);
        }
    }

    private static @Nullable String refusal(String extension, String start) {
        return switch (start.startsWith("MATLAB 5.0") || start.startsWith("MATLAB 7.3") ? "mat" : extension) {
            case "npz" ->
                "an .npz archive of arrays. Unzip it and give one .npy file, or save the array with numpy.save.";
            case "mat" -> "a MATLAB file. Save the matrix as CSV with writematrix.";
            case "xls", "xlsb", "ods", "numbers" ->
                "a spreadsheet of a kind that is not read. Save it as .xlsx or as CSV.";
            case "xlsx" ->
                start.isEmpty()
                        ? null
                        : "a workbook that is packed, damaged or locked with a password. Save it as a plain .xlsx or as CSV.";
            case "pkl", "pickle", "pt", "pth" -> "a Python pickle, which can run code. Save the array with numpy.save.";
            case "json", "jsonl", "parquet", "feather", "h5", "hdf5", "rds", "rdata" ->
                "a ." + extension + " file, which is not read. " + SAVE_AS_CSV;
            case "tar", "tgz", "7z", "rar", "bz2", "xz" -> "an archive other than a zip. Unpack it first.";
            default -> null;
        };
    }
}
