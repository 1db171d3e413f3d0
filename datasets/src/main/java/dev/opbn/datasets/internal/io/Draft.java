package dev.opbn.datasets.internal.io;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;

/**
 * The hidden file that is filled beside its target, and then takes its place. Its writer holds a lock on it, which ends
 * with the writer's life, so the next program to write in that folder can tell what a killed one left.
 */
final class Draft {
    private static final Set<Path> SWEPT = new HashSet<>();

    private Draft() {}

    static void replace(Path target, IoConsumer<OutputStream> content) throws IOException {
        sweep(Objects.requireNonNull(target.getParent()));
        // Not Files.createTempFile, whose files only their owner can read.
        Path draft = target.resolveSibling(".opbn-" + UUID.randomUUID() + ".tmp");
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            draft.toFile().deleteOnExit();
            takeLock(channel);
            if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            content.accept(leftOpen(Channels.newOutputStream(channel)));
            channel.force(true);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Once for each folder, before this program has a draft of its own there. */
    private static synchronized void sweep(Path folder) {
        if (!SWEPT.add(folder)) {
            return;
        }
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, ".opbn-*-*-*-*-*.tmp")) {
            for (Path draft : drafts) {
                try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                    if (takeLock(channel)) {
                        Files.delete(draft);
                    }
                }
            }
        } catch (IOException anotherUsersOrJustFinished) {
            // Tidying up is no reason to fail.
        }
    }

    /** False too where the file system has no locks, so that nothing is swept there. */
    private static boolean takeLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException unsupported) {
            return false;
        }
    }

    private static OutputStream leftOpen(OutputStream file) {
        return new FilterOutputStream(file) {
            @Override
            public void write(byte[] bytes, int start, int count) throws IOException {
                out.write(bytes, start, count);
            }

            @Override
            public void close() {}
        };
    }
}
