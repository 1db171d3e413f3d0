package dev.opbn.pretrained.internal.hub;

import static dev.opbn.datasets.internal.io.Words.number;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_NOT_FOUND;
import static java.net.HttpURLConnection.HTTP_OK;
import static java.net.HttpURLConnection.HTTP_PARTIAL;
import static java.net.HttpURLConnection.HTTP_UNAUTHORIZED;

import dev.opbn.datasets.InputException;
import dev.opbn.pretrained.NetworkProgress;
import dev.opbn.pretrained.internal.Sha256;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.SocketException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The hub's answer to a request for one file, with its body still unread. */
final class HubResponse implements AutoCloseable {
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final int MOST_REDIRECTS = 10;
    private static final int GIT_HASH_LENGTH = 40;
    private static final String MIRRORS_TAG = "tag-";

    /** Too many requests, or a server that is down for a moment. */
    private static final Set<Integer> PASSING = Set.of(408, 429, 500, 502, 503, 504);

    private static final int MOST_RETRIES = 4;
    private static final long LONGEST_PAUSE_SECONDS = 60;

    private final HubSettings hub;
    private final Optional<String> token;
    private final String repository;
    private final String file;
    private final URI origin;
    private HttpURLConnection connection;
    private int status;
    private int retries;

    // The hub says what the file is, and may then send us to a store that says something else.
    private @Nullable String commit;
    private @Nullable String linkedTag;

    private HubResponse(HubSettings hub, String repository, String revision, String file) throws IOException {
        this.hub = hub;
        this.repository = repository;
        this.file = file;
        token = hub.token();
        origin = address(null, hub.endpoint() + "/" + repository + "/resolve/" + revision + "/" + file);
        connection = request(0);
        if (isMissing() && !isSurelyMissing()) {
            // It may be a mirror's hiccup, and a file that is taken for absent can change the features.
            close();
            connection = request(0);
        }
        if (status == HTTP_OK && commit == null) {
            // Python's client asks by HEAD what a file is, so some mirrors say it only there.
            HttpURLConnection head = open("HEAD", origin, 0);
            linkedTag = linkedTag == null ? head.getHeaderField("ETag") : linkedTag;
            head.disconnect();
        }
    }

    /** A response that holds the file, or says that there is none. Any other answer is an error. */
    static HubResponse get(HubSettings hub, String repository, String revision, String file) {
        HubResponse response;
        try {
            response = new HubResponse(hub, repository, revision, file);
        } catch (IOException e) {
            throw new InputException(
                    "Could not reach " + hub.endpoint() + " to download " + file + " of " + repository + " (" + e
                            + "). Check the network connection and HF_ENDPOINT, or give a folder that holds the "
                            + "network.",
                    e);
        }
        if (response.status == HTTP_OK || response.isMissing()) {
            return response;
        }
        response.close();
        if (response.status == HTTP_UNAUTHORIZED || response.status == HTTP_FORBIDDEN) {
            throw new InputException(hub.endpoint() + " refused " + repository + " (HTTP " + response.status
                    + "), and there is no folder of that name. Check its spelling. If it is private or gated, set "
                    + "HF_TOKEN to a token that may read it.");
        }
        throw response.failed("the server answered HTTP " + response.status);
    }

    /** Asks for the file from this byte on, until the answer is not one that may pass. */
    private HttpURLConnection request(long from) throws IOException {
        while (true) {
            try {
                HttpURLConnection answer = follow(from);
                status = answer.getResponseCode();
                if (!PASSING.contains(status) || !awaitRetry(answer.getHeaderFieldLong("Retry-After", 0))) {
                    return answer;
                }
                answer.disconnect();
            } catch (SocketException broken) {
                if (broken instanceof ConnectException || !awaitRetry(0)) {
                    throw broken;
                }
            }
        }
    }

    /** Waits twice as long each time, or as long as the server asks. False when it is time to give up. */
    private boolean awaitRetry(long askedSeconds) {
        if (retries == MOST_RETRIES) {
            return false;
        }
        hub.pause(Duration.ofSeconds(Math.min(LONGEST_PAUSE_SECONDS, Math.max(askedSeconds, 1L << retries++))));
        return true;
    }

    private HttpURLConnection follow(long from) throws IOException {
        URI address = origin;
        HttpURLConnection hop = open("GET", address, from);
        for (int hops = 0; REDIRECTS.contains(hop.getResponseCode()); hops++) {
            String location = hop.getHeaderField("Location");
            hop.disconnect();
            if (location == null || hops == MOST_REDIRECTS) {
                throw new IOException("its redirects lead nowhere");
            }
            address = address(address, location);
            hop = open("GET", address, from);
        }
        return hop;
    }

    private static URI address(@Nullable URI base, String location) throws IOException {
        try {
            URI address = base == null ? URI.create(location) : base.resolve(location);
            if (address.getHost() != null && String.valueOf(address.getScheme()).matches("(?i)https?")) {
                return address;
            }
        } catch (IllegalArgumentException malformed) {
            throw new IOException("the address is malformed", malformed);
        }
        throw new IOException("the address is not one of http or https");
    }

    /** The token goes to the hub's own scheme, host and port, and nowhere else. */
    private HttpURLConnection open(String method, URI address, long from) throws IOException {
        HttpURLConnection hop = (HttpURLConnection) address.toURL().openConnection();
        hop.setRequestMethod(method);
        hop.setInstanceFollowRedirects(false);
        hop.setConnectTimeout(hub.timeoutMillis());
        hop.setReadTimeout(hub.timeoutMillis());
        hop.setRequestProperty("User-Agent", "opbn");
        hop.setRequestProperty("Accept", "*/*");
        hop.setRequestProperty("Accept-Encoding", "identity");
        if (from > 0) {
            hop.setRequestProperty("Range", "bytes=" + from + "-");
        }
        if (address.getScheme().equalsIgnoreCase(origin.getScheme())
                && address.getHost().equalsIgnoreCase(origin.getHost())
                && address.getPort() == origin.getPort()) {
            token.ifPresent(secret -> hop.setRequestProperty("Authorization", "Bearer " + secret));
        }
        // Unlike getHeaderField, this reports a failure to connect.
        hop.getResponseCode();
        commit = commit == null ? hop.getHeaderField("X-Repo-Commit") : commit;
        linkedTag = linkedTag == null ? hop.getHeaderField("X-Linked-Etag") : linkedTag;
        return hop;
    }

    static boolean isCommit(String text) {
        return text.matches("[0-9a-f]{7,64}");
    }

    boolean isMissing() {
        return status == HTTP_NOT_FOUND;
    }

    /** Whether the hub itself says that this commit has no such file, which stays true for ever. */
    boolean isSurelyMissing() {
        return isMissing() && commit != null && "EntryNotFound".equals(connection.getHeaderField("X-Error-Code"));
    }

    InputException notFound() {
        return new InputException(hub.endpoint() + " has no network " + repository + " with a " + file
                + " (HTTP 404), and there is no folder of that name. Check its spelling.");
    }

    String commit() {
        return Optional.ofNullable(commit).filter(HubResponse::isCommit).orElseThrow(this::notAHub);
    }

    /** The file's hash: SHA-256 for a large file, and git's SHA-1 for a small one. A mirror may have its own tags. */
    String blobName() {
        String tag = linkedTag == null ? connection.getHeaderField("ETag") : linkedTag;
        String bare = Optional.ofNullable(tag).orElseThrow(this::notAHub).replaceAll("^W/|\"", "");
        return bare.matches("[0-9a-f]{40}|[0-9a-f]{64}")
                ? bare
                : MIRRORS_TAG + new Sha256().add(bare).hex();
    }

    private InputException notAHub() {
        return failed("the answer does not say which version of the file it holds, as the hub's would. Check "
                + "HF_ENDPOINT, and whether this network wants you to sign in");
    }

    /** Copies the body, and fails unless it is whole and has the promised hash. An IOException is from writing. */
    void copyTo(OutputStream out, Consumer<NetworkProgress> progress) throws IOException {
        String expected = blobName();
        if (expected.length() == GIT_HASH_LENGTH) {
            // Git's hash begins with the length, which a server need not send ahead. Such files are small.
            ByteArrayOutputStream whole = new ByteArrayOutputStream();
            transfer(whole, progress);
            MessageDigest digest = Sha256.algorithm("SHA-1");
            digest.update(("blob " + whole.size() + "\0").getBytes(StandardCharsets.US_ASCII));
            requireHash(expected, digest.digest(whole.toByteArray()));
            whole.writeTo(out);
        } else {
            MessageDigest digest = Sha256.algorithm("SHA-256");
            transfer(new DigestOutputStream(out, digest), progress);
            if (!expected.startsWith(MIRRORS_TAG)) {
                requireHash(expected, digest.digest());
            }
        }
    }

    private void transfer(OutputStream out, Consumer<NetworkProgress> progress) throws IOException {
        long total = connection.getContentLengthLong(), done = 0;
        byte[] buffer = new byte[1 << 16];
        for (int count = read(buffer, done, total); count >= 0; count = read(buffer, done, total)) {
            out.write(buffer, 0, count);
            done += count;
            progress.accept(new NetworkProgress("downloading " + file, done, Math.max(done, total), "bytes"));
        }
    }

    /** Goes on from where a transfer was cut. */
    private int read(byte[] buffer, long done, long total) {
        for (boolean cut = false; !cut || awaitRetry(0); cut = true) {
            try {
                if (cut) {
                    resume(done);
                }
                int count = connection.getInputStream().read(buffer);
                if (count >= 0 || done >= total) {
                    retries = 0;
                    return count;
                }
            } catch (IOException broken) {
                close();
            }
        }
        throw failed("it was cut off after " + number(done) + (total < 0 ? "" : " of " + number(total)) + " bytes");
    }

    private void resume(long from) throws IOException {
        close();
        connection = request(from);
        if (status == HTTP_OK) {
            connection.getInputStream().skipNBytes(from);
        } else if (status != HTTP_PARTIAL) {
            throw new IOException("HTTP " + status);
        }
    }

    private void requireHash(String expected, byte[] hash) {
        String found = HexFormat.of().formatHex(hash);
        if (!found.equals(expected)) {
            throw failed("its hash is " + found + ", where the server promised " + expected);
        }
    }

    private InputException failed(String reason) {
        return new InputException("Could not download " + file + " of " + repository + " from " + hub.endpoint() + ": "
                + reason + ". Nothing of it was kept. Try again.");
    }

    @Override
    public void close() {
        connection.disconnect();
    }
}
