package dev.opbn.pretrained;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.NetworkId;
import dev.opbn.datasets.NetworkId.Reading;
import dev.opbn.pretrained.internal.Variables;
import dev.opbn.pretrained.internal.hub.HubSettings;
import dev.opbn.pretrained.internal.hub.NetworkFiles;
import dev.opbn.pretrained.internal.network.ImageEncoder;
import dev.opbn.pretrained.internal.network.LoadedNetwork;
import dev.opbn.pretrained.internal.network.PretrainedEncoder;
import dev.opbn.pretrained.internal.network.TextEncoder;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * A pretrained network that turns an image or a text into features. It is immutable, and safe to share between
 * threads: each call computes on the thread that makes it. {@link #extractor} serves whole collections.
 *
 * <pre>{@code
 * float[] features = PretrainedNetwork.load("facebook/dinov2-small").embed(Files.readAllBytes(photo));
 * }</pre>
 */
public final class PretrainedNetwork {
    private final NetworkId id;
    private final NetworkFiles files;
    private final PretrainedEncoder encoder;

    private PretrainedNetwork(NetworkId id, NetworkFiles files, PretrainedEncoder encoder) {
        this.id = id;
        this.files = files;
        this.encoder = encoder;
    }

    /**
     * Loads the network in a folder, or else the one of this name on Hugging Face, which is downloaded unless it is in
     * Hugging Face's cache.
     *
     * @throws InputException if it cannot be found, fetched or run
     */
    public static PretrainedNetwork load(String nameOrFolder) {
        return load(nameOrFolder, progress -> {});
    }

    public static PretrainedNetwork load(String nameOrFolder, Consumer<NetworkProgress> downloads) {
        return read(open(nameOrFolder, downloads), Reading.SENTENCE_TRANSFORMERS);
    }

    /** As {@code load(nameOrFolder, downloads).matching(recorded)}, but it needs only the files that the model did. */
    public static PretrainedNetwork load(String nameOrFolder, NetworkId recorded, Consumer<NetworkProgress> downloads) {
        return read(open(nameOrFolder, downloads), recorded.reading()).matching(recorded);
    }

    private static NetworkFiles open(String nameOrFolder, Consumer<NetworkProgress> downloads) {
        return NetworkFiles.open(nameOrFolder, HubSettings.of(Variables.ofThisProcess()), downloads);
    }

    /**
     * Loads the network that a model was trained with, from its folder or the cache. A model's file may come from
     * anyone, so this downloads nothing: {@code load(recorded.name()).matching(recorded)} does.
     *
     * @throws InputException if it is not there, or has other weights
     */
    public static PretrainedNetwork load(NetworkId recorded) {
        File folder = new File(recorded.name());
        if (folder.isAbsolute() && !folder.isDirectory()) {
            throw new InputException("The model needs the pretrained network that was in " + folder
                    + ", and there is no such folder. Say where it is now with " + option("pretrained") + ".");
        }
        HubSettings cacheOnly = HubSettings.of(Variables.ofThisProcess())
                .cacheOnly("the model needs it. Nothing is downloaded unless you name it: do so once, with "
                        + option("pretrained", recorded.name()) + ".");
        return read(NetworkFiles.open(recorded.name(), cacheOnly, progress -> {}), recorded.reading())
                .matching(recorded);
    }

    static PretrainedNetwork read(NetworkFiles files, Reading reading) {
        try {
            LoadedNetwork loaded = LoadedNetwork.read(files, reading);
            return new PretrainedNetwork(
                    new NetworkId(files.name(), loaded.hash(), "", loaded.reading()), files, loaded.encoder());
        } catch (IOException e) {
            throw new InputException("Cannot read the files of " + files.name() + " (" + e + ").", e);
        }
    }

    /**
     * This network, set to read the same column of text as it did for a model, and in the same way.
     *
     * @throws InputException if the model was trained with other weights
     */
    public PretrainedNetwork matching(NetworkId recorded) {
        if (recorded.reading() == Reading.PLAIN && id.reading() != Reading.PLAIN) {
            return read(files, Reading.PLAIN).matching(recorded);
        }
        if (!recorded.hash().equals(id.hash())) {
            throw new InputException("The model was trained with other weights: those of " + recorded.name()
                    + " with the hash " + recorded.hash() + ", whereas " + id.name() + " has " + id.hash()
                    + ". Give the original network, by name or as a folder, with " + option("pretrained")
                    + ", or train again.");
        }
        return new PretrainedNetwork(id.withTextColumn(recorded.textColumn()), files, encoder);
    }

    public NetworkId id() {
        return id;
    }

    /** The number of features. */
    public int width() {
        return encoder.width();
    }

    /** Whether it takes texts. Otherwise it takes images. */
    public boolean readsText() {
        return encoder instanceof TextEncoder;
    }

    /** Transparency is laid over white. */
    public float[] embed(BufferedImage image) {
        if (encoder instanceof ImageEncoder images) {
            return finite(images.embed(ImageSource.rgb(image)));
        }
        throw new InputException(id.name() + " reads texts, not images. Use an image network for these, such as "
                + "facebook/dinov2-small.");
    }

    /** The bytes of an image's file, which is turned upright if its EXIF data say so. */
    public float[] embed(byte[] imageFile) {
        return embed(ImageSource.decode(imageFile));
    }

    /** As sentence-transformers gives them, but not scaled to unit length. A text beyond its limit on tokens is cut. */
    public float[] embed(String text) {
        return embedTexts(List.of(text))[0];
    }

    float[][] embedTexts(List<String> texts) {
        return Arrays.stream(textEncoder().embed(texts)).map(this::finite).toArray(float[][]::new);
    }

    TextEncoder textEncoder() {
        if (encoder instanceof TextEncoder texts) {
            return texts;
        }
        throw notForTexts();
    }

    InputException notForTexts() {
        return new InputException(
                id.name() + " reads images, not texts. Give it a folder of images, or use a text "
                        + "network, such as sentence-transformers/all-MiniLM-L6-v2. To train on stored features, name no network.");
    }

    private float[] finite(float[] features) {
        for (float value : features) {
            if (!Float.isFinite(value)) {
                throw new InputException(id.name()
                        + " gives features that are not numbers, so its files are damaged. Fetch them again.");
            }
        }
        return features;
    }

    /** Gives collections of items this network's features, on every core and with no cache. */
    public FeatureExtractor extractor() {
        return new FeatureExtractor(this);
    }
}
