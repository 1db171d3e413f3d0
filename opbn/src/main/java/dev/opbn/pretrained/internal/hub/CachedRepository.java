package dev.opbn.pretrained.internal.hub;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.pretrained.NetworkProgress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A repository in Hugging Face's cache, which Python shares. The hub is asked only for what the cache lacks, and all
 * files come from one commit.
 *
 * <pre>
 * models--OWNER--NAME/refs/main               holds the COMMIT
 *                     blobs/HASH
 *                     snapshots/COMMIT/FILE   links to a blob
 *                     .no_exist/COMMIT/FILE   says that the commit has no such file
 * </pre>
 */
final class CachedRepository implements NetworkFiles {
    private static final Pattern NAME = Pattern.compile("(?!.*(--|\\.\\.))(\\w[\\w.-]*/)?\\w[\\w.-]*");
    private static final String BRANCH = "main";

    private final String name;
    private final HubSettings hub;
    private final Consumer<NetworkProgress> progress;
    private final Path root;
    private @Nullable String commit;

    CachedRepository(String name, HubSettings hub, Consumer<NetworkProgress> progress) {
        this.name = name;
        this.hub = hub;
        this.progress = progress;
        root = hub.cache().resolve("models--" + name.replace("/", "--"));
    }

    static boolean isName(String text) {
        return NAME.matcher(text).matches();
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Optional<Path> findAtHand(String file) {
        return Optional.ofNullable(commit).map(known -> snapshot(known, file)).filter(Files::isRegularFile);
    }

    @Override
    public Optional<Path> findOptional(String file) {
        return commit != null && hub.whyOffline().isPresent() ? findAtHand(file) : find(file);
    }

    @Override
    public Optional<Path> find(String file) {
        return commit != null && hub.isCacheOnly() ? findAtHand(file) : fetch(file, true);
    }

    /** A mark of absence may be wrong, as release 1.1.0 made one for any 404. So the hub is asked before a refusal. */
    @Override
    public Optional<Path> findNeeded(String file) {
        return fetch(file, hub.whyOffline().isPresent());
    }

    private Optional<Path> fetch(String file, boolean trustAbsence) {
        try {
            commit = commit == null ? cachedCommit() : commit;
            Optional<Path> cached = findAtHand(file);
            if (cached.isPresent() || (trustAbsence && commit != null && Files.exists(absence(commit, file)))) {
                return cached;
            }
            if (hub.whyOffline().isPresent()) {
                throw new InputException(name + " is not in the cache at " + hub.cache() + " (" + file
                        + " is missing), and " + hub.whyOffline().get()
                        + (commit == null
                                ? ""
                                : " If it never had that file, its folder is " + snapshot(commit, "") + "."));
            }
            return download(file);
        } catch (IOException e) {
            throw unwritable(file, e);
        } catch (UncheckedIOException e) {
            throw unwritable(file, Objects.requireNonNull(e.getCause()));
        }
    }

    private UncheckedIOException unwritable(String file, IOException cause) {
        return new UncheckedIOException(
                "Could not keep " + file + " of " + name + " in the cache at " + hub.cache() + " (" + cause
                        + "). Make room there, or set HF_HOME to a folder that you may write to.",
                cause);
    }

    private @Nullable String cachedCommit() throws IOException {
        Path ref = root.resolve("refs").resolve(BRANCH);
        String text = Files.isRegularFile(ref) ? Files.readString(ref).strip() : "";
        return HubResponse.isCommit(text) ? text : null;
    }

    private Optional<Path> download(String file) throws IOException {
        String known = commit;
        try (HubResponse response = HubResponse.get(hub, name, known == null ? BRANCH : known, file)) {
            if (response.isMissing()) {
                if (known == null) {
                    throw response.notFound();
                }
                if (response.isSurelyMissing()) {
                    Files.write(withFolder(absence(known, file)), new byte[0]);
                }
                return Optional.empty();
            }
            String revision = known == null ? response.commit() : known;
            Path blob = withFolder(root.resolve("blobs").resolve(response.blobName()));
            AtomicFile.write(blob, out -> response.copyTo(out, progress));
            Path place = link(withFolder(snapshot(revision, file)), blob);
            Files.deleteIfExists(absence(revision, file));
            if (known == null) {
                AtomicFile.write(
                        withFolder(root.resolve("refs").resolve(BRANCH)),
                        out -> out.write(revision.getBytes(StandardCharsets.US_ASCII)));
                commit = revision;
            }
            return Optional.of(place);
        }
    }

    /** Another process may be making the same link. Where links are not allowed, as on Windows, the blob is copied. */
    private static Path link(Path place, Path blob) throws IOException {
        if (!Files.exists(place)) {
            try {
                Files.createSymbolicLink(place, place.resolveSibling("").relativize(blob));
            } catch (UnsupportedOperationException | FileSystemException noLink) {
                if (!Files.exists(place)) {
                    Files.deleteIfExists(place);
                    AtomicFile.write(place, out -> Files.copy(blob, out));
                }
            }
        }
        return place;
    }

    private Path snapshot(String revision, String file) {
        return root.resolve("snapshots").resolve(revision).resolve(file);
    }

    private Path absence(String revision, String file) {
        return root.resolve(".no_exist").resolve(revision).resolve(file);
    }

    private static Path withFolder(Path file) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        return file;
    }
}
