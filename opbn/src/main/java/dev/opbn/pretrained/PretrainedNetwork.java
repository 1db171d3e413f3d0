package dev.opbn.pretrained;

import static dev.opbn.datasets.internal.io.OptionHint.option;

import dev.opbn.datasets.ImageSource;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.NetworkId;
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
    private final PretrainedEncoder encoder;

    private PretrainedNetwork(NetworkId id, PretrainedEncoder encoder) {
        this.id = id;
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
        return read(NetworkFiles.open(nameOrFolder, HubSettings.of(Variables.ofThisProcess()), downloads));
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
                .offline("the model needs it. Nothing is downloaded unless you name it: do so once, with "
                        + option("pretrained", recorded.name()) + ".");
        return read(NetworkFiles.open(recorded.name(), cacheOnly, progress -> {}))
                .matching(recorded);
    }

    static PretrainedNetwork read(NetworkFiles files) {
        try {
            LoadedNetwork loaded = LoadedNetwork.read(files);
            return new PretrainedNetwork(new NetworkId(files.name(), loaded.hash()), loaded.encoder());
        } catch (IOException e) {
            throw new InputException("Cannot read the files of " + files.name() + " (" + e + ").", e);
        }
    }

    /**
     * This network, set to read the same column of text as it did for a model.
     *
     * @throws InputException if the model was trained with other weights
     */
    public PretrainedNetwork matching(NetworkId recorded) {
        if (!recorded.hash().equals(id.hash())) {
            throw new InputException("The model was trained with other weights: those of " + recorded.name()
                    + " with the hash " + recorded.hash() + ", whereas " + id.name() + " has " + id.hash()
                    + ". Give a folder with the original network as " + option("pretrained") + ", or train again.");
        }
        return new PretrainedNetwork(new NetworkId(id.name(), id.hash(), recorded.textColumn()), encoder);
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

    /** Only the first 256 tokens count, which is about 200 English words. */
    public float[] embed(String text) {
        return embedTexts(List.of(text))[0];
    }

    float[][] embedTexts(List<String> texts) {
        if (encoder instanceof TextEncoder words) {
            return Arrays.stream(words.embed(texts)).map(this::finite).toArray(float[][]::new);
        }
        throw notForTexts();
    }

    InputException notForTexts() {
        return new InputException(id.name() + " reads images, not texts. Give it a folder of images, or use a text "
                + "network, such as sentence-transformers/all-MiniLM-L6-v2.");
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
