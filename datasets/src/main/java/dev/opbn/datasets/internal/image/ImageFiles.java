package dev.opbn.datasets.internal.image;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.Limits;
import dev.opbn.datasets.internal.io.Heap;
import dev.opbn.datasets.internal.io.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** The images in a folder or zip, at any depth, in the order of their relative paths; or one image by itself. */
public final class ImageFiles implements Images {
    private static final Set<String> EXTENSIONS = Stream.concat(
                    Arrays.stream(ImageIO.getReaderFileSuffixes()), Stream.of("pnm", "jfif", "jpe"))
            .map(extension -> extension.toLowerCase(Locale.ROOT))
            .filter(extension -> !extension.isEmpty())
            .collect(Collectors.toUnmodifiableSet());

    /** An image's bytes are held by us, by ImageIO's cache, and for a moment by the stream that read them. */
    private static final int COPIES_IN_MEMORY = 3;

    private final @Nullable ZipFile zip;
    private final List<Entry> images;
    private final List<String> notes;

    private interface Content {
        byte[] read() throws IOException;
    }

    private record Entry(String name, String place, Content content) {}

    private ImageFiles(Path path, List<Entry> all, @Nullable ZipFile zip) {
        this.zip = zip;
        images = all.stream()
                .filter(entry -> isWanted(entry.name()))
                .sorted(Comparator.comparing(Entry::name))
                .toList();
        List<String> others = all.stream()
                .map(Entry::name)
                .filter(name -> !isWanted(name))
                .sorted()
                .toList();
        notes = others.isEmpty()
                ? List.of()
                : List.of(path + ": skipped " + counted(others.size(), "other file") + ", such as "
                        + quote(others.get(0)) + ".");
        if (images.isEmpty()) {
            close();
            throw new InputException(
                    path + " holds no images" + (others.isEmpty() ? "" : ", only " + Words.some(others))
                            + ". Give a folder or zip of PNG, JPEG or Netpbm files, or the path of a table or an array.");
        }
    }

    public static boolean isImage(String extension) {
        return EXTENSIONS.contains(extension);
    }

    /** Not hidden files, nor the shadow copies that macOS puts in zips. */
    private static boolean isWanted(String name) {
        return isImage(InputFiles.extension(name))
                && Arrays.stream(name.split("/"))
                        .noneMatch(part -> part.equals("__MACOSX") || part.matches("\\.[^.].*"));
    }

    public static ImageFiles open(Path path) {
        try {
            if (Files.isDirectory(path)) {
                return new ImageFiles(path, inFolder(path), null);
            }
            if (isImage(InputFiles.extension(path.toString()))) {
                String address = path.toUri().getPath();
                return new ImageFiles(
                        path, List.of(onDisk(address.substring(address.lastIndexOf('/') + 1), path)), null);
            }
            ZipFile zip = new ZipFile(path.toFile());
            return new ImageFiles(path, inZip(path, zip), zip);
        } catch (ZipException e) {
            throw String.valueOf(e.getMessage()).contains("bad entry name")
                    ? namesAreNotUtf8(path, e)
                    : InputFiles.unreadable(path, e);
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        } catch (UncheckedIOException e) {
            throw InputFiles.unreadable(path, Objects.requireNonNull(e.getCause()));
        }
    }

    private static List<Entry> inFolder(Path folder) throws IOException {
        // A URI carries a name's bytes, whereas Path.toString would decode them by the locale.
        URI root = folder.toUri();
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> Files.isRegularFile(file) || !Files.exists(file))
                    .map(file -> onDisk(root.relativize(file.toUri()).getPath(), file))
                    .toList();
        }
    }

    private static Entry onDisk(String name, Path file) {
        return new Entry(name, file.toString(), () -> {
            checkSize(file, Files.size(file));
            return Files.readAllBytes(file);
        });
    }

    private static List<Entry> inZip(Path path, ZipFile zip) throws IOException {
        try {
            return zip.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(entry -> {
                        String place = path + ", entry " + entry.getName();
                        return new Entry(entry.getName().replace('\\', '/'), place, () -> unpack(place, zip, entry));
                    })
                    .toList();
        } catch (IllegalArgumentException e) {
            zip.close();
            throw namesAreNotUtf8(path, e);
        }
    }

    private static InputException namesAreNotUtf8(Path zip, Exception cause) {
        return new InputException(
                zip
                        + " has a file name that is not UTF-8, as older Windows writes them, and does not say which code page it is in. Unpack it, and give the folder.",
                cause);
    }

    /** Unpacks no more than the entry declares, whatever it holds. */
    private static byte[] unpack(String place, ZipFile zip, ZipEntry entry) throws IOException {
        checkSize(place, entry.getSize());
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = in.readNBytes((int) Math.max(0, entry.getSize()));
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc()) {
                throw new IOException("its checksum is wrong");
            }
            return bytes;
        }
    }

    private static void checkSize(Object place, long bytes) {
        Limits.requireAtMost(place, bytes, "bytes", Limits.IMAGE_FILE_BYTES, "Scale the image down.");
        Heap.require(place, "decoding it", COPIES_IN_MEMORY * bytes);
    }

    @Override
    public int size() {
        return images.size();
    }

    /** The relative path of an image, with forward slashes. */
    @Override
    public String name(int index) {
        return images.get(index).name();
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public ImageFile get(int index) {
        String place = images.get(index).place();
        if (index > 0 && name(index).equals(name(index - 1))) {
            throw new InputException(place + " is there twice. Give each image a name of its own.");
        }
        try {
            return new ImageFile(place, images.get(index).content().read());
        } catch (IOException e) {
            throw InputFiles.unreadable(place, e);
        }
    }

    @Override
    public void close() {
        try {
            if (zip != null) {
                zip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
