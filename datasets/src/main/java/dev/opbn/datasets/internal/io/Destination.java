package dev.opbn.datasets.internal.io;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.regex.Pattern;

/** Where an output's path leads once its links are followed: to a file, which need not exist yet, or to a stream. */
record Destination(Path path) {
    private static final int MOST_LINKS = 40;
    private static final Pattern DESCRIPTOR = Pattern.compile("(/dev|/proc/\\d+(/task/\\d+)?)/fd/\\d+");

    /** Stops at a descriptor, since the file behind it belongs to whoever opened it. */
    static Destination of(Path given) throws IOException {
        Path path = given.toAbsolutePath();
        for (int links = 0; links < MOST_LINKS; links++) {
            Path folder = path.getParent();
            if (folder != null && Files.isDirectory(folder)) {
                path = folder.toRealPath().resolve(path.getFileName());
            }
            Destination destination = new Destination(path);
            if (destination.isDescriptor() || !Files.isSymbolicLink(path)) {
                return destination;
            }
            path = path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw new IOException("its links lead round in a circle");
    }

    boolean isDescriptor() {
        return DESCRIPTOR.matcher(path.toString()).matches();
    }

    /** A descriptor, a device or a pipe, which is to be written to and never replaced. */
    boolean isStream() {
        return isDescriptor() || (Files.exists(path) && !Files.isRegularFile(path));
    }

    /**
     * Linux would open the file behind a descriptor for writing even if the descriptor only reads, as the JVM's own on
     * the JDK's classes does. The permissions of its link tell how it was opened.
     */
    boolean isOpenForWriting() throws IOException {
        return Files.exists(path)
                && Files.getPosixFilePermissions(path, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE);
    }

    /** Standard output and error are not opened anew, so that what the program prints next follows in order. */
    OutputStream openStream() throws IOException {
        if (!isDescriptor()) {
            return Files.newOutputStream(path);
        }
        if (equals(of(Path.of("/dev/fd/1")))) {
            return leftOpen(FileDescriptor.out);
        }
        if (equals(of(Path.of("/dev/fd/2")))) {
            return leftOpen(FileDescriptor.err);
        }
        return Files.newOutputStream(path, StandardOpenOption.APPEND);
    }

    private static OutputStream leftOpen(FileDescriptor descriptor) {
        return new FileOutputStream(descriptor) {
            @Override
            public void close() {}
        };
    }
}
