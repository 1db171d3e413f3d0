package dev.opbn.tools.clips;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.InputFiles;
import dev.opbn.datasets.internal.image.ImageFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sounds and videos in a folder or zip, at any depth. Their ids are their paths within it, as those of images are. */
public final class Clips implements AutoCloseable {
    /** With some that are only ever refused, so that none is passed over as if it were no clip. */
    private static final Set<String> EXTENSIONS = Set.of(
            "wav aif aiff aifc mp3 flac ogg oga opus m4a weba mp4 m4v mov webm aac wma au ogv avi mkv wmv mpg mpeg"
                    .split(" ", -1));

    /** A page loads each clip whole before it shows the trial. */
    private static final int MOST_MEGABYTES = 100;

    private final Path path;
    private final @Nullable FileSystem zip;
    private final Map<String, Path> files = new TreeMap<>();

    private Clips(Path path) throws IOException {
        this.path = path;
        zip = Files.isDirectory(path) ? null : FileSystems.newFileSystem(path);
        Path root = zip == null ? path : zip.getPath("/");
        try (Stream<Path> all = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            all.filter(file -> !Files.isDirectory(file)).forEach(file -> files.put(idOf(file, root), file));
        }
        files.keySet().removeIf(name -> name.matches("(?s)(.*/)?(\\.[^.]|__MACOSX/).*"));
    }

    /** A URI carries a name's bytes, whereas Path.toString would decode them by the locale. */
    private String idOf(Path file, Path root) {
        return zip == null
                ? root.toUri().relativize(file.toUri()).getPath()
                : root.relativize(file).toString();
    }

    /** Whether it is a folder or zip with clips, and no more images than clips. */
    public static boolean areAt(Path path) {
        if (!Files.isDirectory(path) && !InputFiles.isZip(path)) {
            return false;
        }
        try (Clips clips = new Clips(path)) {
            long images = clips.files.keySet().stream()
                    .map(InputFiles::extension)
                    .filter(ImageFiles::isImage)
                    .count();
            return clips.ids().size() >= Math.max(1, images);
        } catch (IOException | UncheckedIOException unreadable) {
            return false; // The reader of images says why.
        }
    }

    public static Clips open(Path path) {
        try {
            return new Clips(path);
        } catch (IOException e) {
            throw InputFiles.unreadable(path, e);
        }
    }

    public List<String> ids() {
        return files.keySet().stream().filter(Clips::isClip).toList();
    }

    private static boolean isClip(String name) {
        return EXTENSIONS.contains(InputFiles.extension(name));
    }

    /** What was skipped, in sentences for the user. */
    public List<String> notes() {
        List<String> others =
                files.keySet().stream().filter(name -> !isClip(name)).toList();
        return others.isEmpty()
                ? List.of()
                : List.of(path + ": skipped " + counted(others.size(), "other file") + ", such as "
                        + quote(others.get(0)) + ".");
    }

    public Clip read(String id) {
        Path file = Objects.requireNonNull(files.get(id));
        String place = zip == null ? file.toString() : path + ", entry " + id;
        try {
            if (Files.size(file) > MOST_MEGABYTES * 1_000_000L) {
                throw new InputException(place + " has more than " + MOST_MEGABYTES
                        + " MB, too much for a participant to wait for. Shorten or compress it.");
            }
            return Clip.of(place, Files.readAllBytes(file));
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
