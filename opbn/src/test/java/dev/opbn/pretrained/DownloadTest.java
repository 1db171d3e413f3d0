package dev.opbn.pretrained;

import static dev.opbn.pretrained.PretrainedNetworkTest.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.datasets.NetworkId.Reading;
import dev.opbn.pretrained.internal.Variables;
import dev.opbn.pretrained.internal.hub.HubSettings;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest {
    private static final Path WEIGHTS = References.FOLDER.resolve("vit/model.safetensors");

    @TempDir
    Path home;

    @AutoClose
    private MockHub hub;

    private final Map<String, String> variables = new HashMap<>();
    private final List<NetworkProgress> progress = new ArrayList<>();
    private final List<Duration> pauses = new ArrayList<>();

    @BeforeEach
    void startTheHub() throws IOException {
        hub = new MockHub();
        variables.put("HF_ENDPOINT", hub.endpoint() + "/");
        variables.put("HF_HOME", home.toString());
    }

    @Test
    void fillsPythonsCacheAndThenAsksNothing() throws IOException {
        assertThat(load("tiny/vit").id().hash())
                .isEqualTo(References.tiny("vit").id().hash());
        assertThat(repository().resolve("refs/main")).hasContent(MockHub.COMMIT);
        assertThat(repository().resolve("blobs/" + MockHub.hash(WEIGHTS))).hasSameBinaryContentAs(WEIGHTS);
        assertThat(repository().resolve("snapshots/" + MockHub.COMMIT + "/model.safetensors"))
                .hasSameBinaryContentAs(WEIGHTS);
        assertThat(progress).last().extracting(NetworkProgress::done).isEqualTo(Files.size(WEIGHTS));

        hub.requests.clear();
        assertThat(load("tiny/vit").id().name()).isEqualTo("tiny/vit");
        assertThat(hub.requests).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "HF_HUB_CACHE, ~/a, a",
        "HF_HOME, ~/a, a/hub",
        "XDG_CACHE_HOME, ~/a, a/huggingface/hub",
        "HF_HOME, '', .cache/huggingface/hub"
    })
    void findsWhatPythonFetched(String variable, String value, String cache) throws IOException {
        Path repository = home.resolve(cache).resolve("models--tiny--bert");
        References.copy("bert", repository.resolve("snapshots/" + MockHub.COMMIT));
        Files.createFile(Files.createDirectories(repository.resolve(".no_exist/" + MockHub.COMMIT))
                .resolve("modules.json"));
        Files.writeString(Files.createDirectory(repository.resolve("refs")).resolve("main"), MockHub.COMMIT);
        variables.remove("HF_HOME");
        variables.putAll(Map.of("HOME", home.toString(), variable, value));
        assertThat(load("tiny/bert").readsText()).isTrue();
        assertThat(hub.requests).isEmpty();
    }

    @Test
    void sendsTheTokenToTheHubAlone() {
        variables.put("HF_TOKEN", "hf_made_up\n");
        load("tiny/vit");
        assertThat(hub.requests)
                .anyMatch(MockHub.Request::toStore)
                .anyMatch(request -> request.path().startsWith("/cached/"))
                .allSatisfy(request ->
                        assertThat(request.authorization()).isEqualTo(request.toStore() ? null : "Bearer hf_made_up"));
    }

    @Test
    void keepsNothingOfACutOffDownloadAndCanTryAgain() throws IOException {
        MockHub.Delivery whole = hub.weights;
        hub.weights = (exchange, bytes) -> MockHub.send(exchange, Arrays.copyOf(bytes, 1000), bytes.length);
        assertRefused(() -> load("tiny/vit"), "model.safetensors of tiny/vit", "cut off after 1,000");
        assertOnlySmallFilesAreKept();
        hub.weights = whole;
        assertThat(load("tiny/vit").width()).isEqualTo(16);
    }

    @Test
    void keepsNothingOfAFileWithTheWrongHash() throws IOException {
        hub.weights = (exchange, bytes) -> {
            bytes[bytes.length - 1]++;
            MockHub.send(exchange, bytes, bytes.length);
        };
        assertRefused(() -> load("tiny/vit"), "its hash is", "promised " + MockHub.hash(WEIGHTS));
        assertOnlySmallFilesAreKept();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void saysThatTheDiskIsFull() throws IOException {
        Path blob = Files.createDirectories(repository().resolve("blobs")).resolve(MockHub.hash(WEIGHTS));
        Files.createSymbolicLink(blob, Path.of("/dev/full"));
        assertThatThrownBy(() -> load("tiny/vit")).hasMessageContainingAll("No space left", "HF_HOME");
        Files.delete(blob);
        assertOnlySmallFilesAreKept();
    }

    @ParameterizedTest
    @CsvSource({"404, Check its spelling", "401, HF_TOKEN", "503, Try again"})
    void explainsARefusal(int status, String advice) {
        hub.status = status;
        assertRefused(() -> load("tiny/vit"), "tiny/vit", "HTTP " + status, advice);
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void saysThatThereIsNoNetwork() {
        hub.close();
        assertRefused(
                () -> load("tiny/vit"),
                "Could not reach " + variables.get("HF_ENDPOINT").replaceAll("/$", ""));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void asksNothingWhenOffline() {
        variables.put("HF_HUB_OFFLINE", "1");
        assertRefused(() -> load("tiny/vit"), "not in the cache", "HF_HUB_OFFLINE");
        assertThat(hub.requests).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../vit", "./missing", "a/b/c", "tiny--vit", "tiny/vit?x"})
    void asksNothingForWhatIsNoName(String name) {
        assertRefused(() -> load(name), "no folder", "not a name");
        assertThat(hub.requests).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void remembersThatAFileIsAbsentOnlyIfTheHubVouchesForIt(boolean mirror) {
        hub.mirror = mirror;
        load("tiny/bert");
        assertThat(Files.exists(home.resolve("hub/models--tiny--bert/.no_exist/" + MockHub.COMMIT + "/modules.json")))
                .isEqualTo(!mirror);
        hub.requests.clear();
        load("tiny/bert");
        assertThat(hub.requests.isEmpty()).isEqualTo(!mirror);
    }

    @ParameterizedTest
    @ValueSource(ints = {404, 429, 503})
    void getsOverAHiccup(int status) {
        hub.hiccups.put("preprocessor_config.json", status);
        assertThat(load("tiny/vit").width()).isEqualTo(16);
        assertThat(repository().resolve(".no_exist")).doesNotExist();
        assertThat(pauses).isEqualTo(status == 404 ? List.of() : List.of(Duration.ofSeconds(7)));
    }

    @Test
    void mendsAFalseMarkOfAbsence() throws IOException {
        Path mark = Files.createDirectories(repository().resolve(".no_exist/" + MockHub.COMMIT))
                .resolve("model.safetensors");
        Files.createFile(mark);
        assertThat(load("tiny/vit").width()).isEqualTo(16);
        assertThat(mark).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void goesOnFromWhereATransferWasCut(boolean servesRanges) {
        AtomicInteger sent = new AtomicInteger();
        hub.weights = (exchange, bytes) -> {
            String range = exchange.getRequestHeaders().getFirst("Range");
            int from = servesRanges && range != null ? Integer.parseInt(range.replaceAll("\\D", "")) : 0;
            exchange.sendResponseHeaders(from > 0 ? 206 : 200, bytes.length - from);
            exchange.getResponseBody().write(bytes, from, Math.min(bytes.length, sent.addAndGet(2000)) - from);
            exchange.getResponseBody().flush();
        };
        assertThat(load("tiny/vit").id().hash())
                .isEqualTo(References.tiny("vit").id().hash());
        assertThat(pauses).hasSize(8);
    }

    @ParameterizedTest
    @CsvSource({"'', '', Bearer stored", "HF_TOKEN, given, Bearer given", "HF_HUB_DISABLE_IMPLICIT_TOKEN, 1,"})
    void findsTheTokenAsPythonDoes(String variable, String value, String sent) throws IOException {
        Files.writeString(home.resolve("token"), "stored\n");
        variables.put(variable, value);
        load("tiny/vit");
        assertThat(hub.requests.get(0).authorization()).isEqualTo(sent);
    }

    /** An older release, or transformers alone, leaves such a cache. */
    @Test
    void doesNotGuessOfflineThatANetworkHasNoModules() {
        hub.mirror = true;
        String hash = load("tiny/bert").id().hash();
        variables.put("TRANSFORMERS_OFFLINE", "1");
        assertRefused(() -> load("tiny/bert"), "modules.json is missing", "TRANSFORMERS_OFFLINE", MockHub.COMMIT);
        assertThat(load("tiny/bert", settings().cacheOnly("")).id().hash()).isEqualTo(hash);
    }

    private PretrainedNetwork load(String name) {
        return load(name, settings());
    }

    private HubSettings settings() {
        return HubSettings.of(new Variables(variables), pauses::add);
    }

    private PretrainedNetwork load(String name, HubSettings settings) {
        return PretrainedNetwork.read(NetworkFiles.open(name, settings, progress::add), Reading.SENTENCE_TRANSFORMERS);
    }

    private Path repository() {
        return home.resolve("hub/models--tiny--vit");
    }

    private void assertOnlySmallFilesAreKept() throws IOException {
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files.filter(file -> !Files.isDirectory(file))
                            .map(file -> file.getFileName().toString()))
                    .isNotEmpty()
                    .allMatch(name -> name.matches("main|\\w+\\.json|[0-9a-f]{40}"));
        }
    }

    @Test
    void aMirrorThatDescribesFilesOnlyToHeadIsRead() throws IOException {
        hub.mirror = true;
        assertThat(load("tiny/vit").id().hash())
                .isEqualTo(References.tiny("vit").id().hash());
        assertThat(repository().resolve("blobs/" + MockHub.hash(WEIGHTS))).hasSameBinaryContentAs(WEIGHTS);
    }
}
