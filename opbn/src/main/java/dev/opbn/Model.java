package dev.opbn;

import dev.opbn.analysis.ItemMap;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkId;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import dev.opbn.evaluation.Summary;
import dev.opbn.internal.analysis.PosteriorMap;
import dev.opbn.internal.features.Inputs;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.predict.Autoencoder;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.NeededDimensions;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.predict.Transfer;
import dev.opbn.internal.predict.UsedDimensions;
import dev.opbn.internal.storage.ModelFile;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A trained model. It is immutable, and safe to share between threads. Bad input, such as an unknown question or a
 * damaged file, throws {@link InputException}.
 */
public final class Model {
    private final Trained trained;
    private final Geometry geometry;
    private final Autoencoder autoencoder;
    private volatile @Nullable Transfer transfer;

    Model(Trained trained) {
        this.trained = trained;
        geometry = trained.geometry();
        autoencoder = new Autoencoder(trained);
    }

    public static Model load(Path file) {
        return new Model(ModelFile.read(file));
    }

    /** Reads to the end of the stream, and leaves it open. */
    public static Model load(InputStream in) {
        return new Model(ModelFile.read(in));
    }

    /** Writes atomically: after a failure, an older file is as it was. */
    public void save(Path file) {
        AtomicFile.write(file, out -> ModelFile.write(trained, out));
    }

    /** Leaves the stream open. */
    public void save(OutputStream out) {
        try {
            ModelFile.write(trained, out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The training items' posteriors. */
    public Embedding embedding() {
        return new Embedding(trained.placed(), geometry, trained.temperature());
    }

    /**
     * The training items as one of the {@link #annotators} sees them, in the same coordinates as {@link #embedding}.
     * Where the answers were too few for the model to tell people's views apart, the two are the same.
     */
    public Embedding embeddingOf(String annotator) {
        int number = trained.vocabulary().annotators().indexOf(annotator);
        if (number < 0) {
            throw new InputException(
                    "The model knows no annotator \"" + annotator + "\". Name one whom its answers named.");
        }
        return embedding().seenBy(number + 1);
    }

    /** Places items by their features. One that has a training item's id and features gets that item's place. One that is unlike any gets a wide sd, and is listed as {@linkplain Embedding#unfamiliar unfamiliar}. */
    public Embedding embed(Items items) {
        return new Embedding(autoencoder.encode(items), geometry, trained.temperature());
    }

    /**
     * Items that this model placed, along their two principal axes and with an RMS radius of 1. A model of two dimensions
     * keeps its own axes.
     */
    public ItemMap map(Embedding items, String question) {
        return PosteriorMap.of(trained, items, question);
    }

    /** Whether the spread of the draws can serve as the error of a place. It takes a sampled model, and answers other than sorts. */
    public boolean hasErrorBars(String question) {
        return PosteriorMap.whyNoEllipses(trained, question).isEmpty();
    }

    /** Places one item. */
    public Embedding embed(String id, float[] features) {
        return embed(Items.of(List.of(id), new float[][] {features}));
    }

    /** The expected features of each latent. The ids are the row numbers. */
    public Items decode(float[][] latents) {
        return autoencoder.decode(latents);
    }

    /** The items as the decoder draws them from their posterior means. */
    public Items reconstruct(Items items) {
        return autoencoder.reconstruct(items);
    }

    /** Decodes draws from the prior. */
    public Items sample(int count, long seed) {
        return autoencoder.sample(count, seed);
    }

    /** The base latent, changed to match the donor in what these questions ask about. {@link #decode} draws it. */
    public float[] transfer(float[] base, float[] donor, List<String> questions) {
        autoencoder.requireLatent(base);
        autoencoder.requireLatent(donor);
        Transfer prepared = transfer;
        if (prepared == null) {
            prepared = new Transfer(geometry, settings().get(Setting.DIVERGENCE), trained.posteriors());
            transfer = prepared;
        }
        return prepared.apply(base, donor, questions);
    }

    /** The final fit's settings, with a value for each. One that the model learned has its posterior mean. */
    public Settings settings() {
        return trained.settings();
    }

    public Summary summary() {
        return trained.summary();
    }

    public int dimensions() {
        return trained.posteriors().dimensions();
    }

    /** Whether items have non-negative weights, whose inner product is their similarity, in place of distances between places. */
    public boolean isSparse() {
        return geometry.ensemble().centre().isSparse();
    }

    /**
     * How well one dimension of a sparse space, from 0, replicates between fits to halves of the people or, with fewer than four, of
     * the trials: a correlation. Empty for a dense space, and without validation.
     */
    public OptionalDouble replication(int dimension) {
        Draw centre = geometry.ensemble().centre();
        Objects.checkIndex(dimension, dimensions());
        return centre.has(Quantity.REPLICATION)
                ? OptionalDouble.of(centre.get(Quantity.REPLICATION).get(dimension))
                : OptionalDouble.empty();
    }

    /** How well the sampler's chains agree: the mean split R-hat of some distances. Empty if the model was not sampled. */
    public OptionalDouble rHat() {
        return DoubleStream.of(trained.diagnosis().rHat())
                .filter(Double::isFinite)
                .findFirst();
    }

    /**
     * For a model trained {@linkplain Trainer#from from} an older one, how far the items that both have moved: the root
     * mean square, as a share of that of the distances between them.
     */
    public OptionalDouble movement() {
        return DoubleStream.of(trained.diagnosis().movement())
                .filter(Double::isFinite)
                .findFirst();
    }

    /** The T of a perceptron's probability, sigmoid(margin / T), fitted on validation answers. Otherwise it is 1. */
    public double temperature() {
        return trained.temperature();
    }

    public List<String> questions() {
        return trained.vocabulary().questions();
    }

    /** The weight, from 0 to 1, of each dimension in a question's distance. Without masks, all are 1. */
    public float[] mask(String question) {
        return geometry.mask(trained.vocabulary().question(question));
    }

    /**
     * How many dimensions a question needs: the fewest principal axes of its space that predict held-out answers as well
     * as all do. Where {@linkplain #hasTestedDimensions no such answers could tell}, it is the number that carry 95% of
     * the variance, which is often more.
     */
    public int dimensionsNeeded(String question) {
        if (isSparse()) {
            return dimensionsOf(question).length;
        }
        Integer tested = trained.diagnosis().dimensions().get(question);
        return tested != null ? tested : NeededDimensions.byVariance(trained.posteriors(), mask(question));
    }

    /** Whether held-out answers settled {@link #dimensionsNeeded}. */
    public boolean hasTestedDimensions(String question) {
        return trained.diagnosis().dimensions().containsKey(question);
    }

    /**
     * The latent columns that a question reads, in rising order: its mask keeps them, and the items differ in them. A
     * plane may be spread over many columns, so count {@link #dimensionsNeeded} and not these.
     */
    public int[] dimensionsOf(String question) {
        return UsedDimensions.of(
                geometry,
                settings().get(Setting.DIVERGENCE),
                trained.posteriors(),
                trained.vocabulary().question(question));
    }

    /** The annotators whose reliability was learned, if any. */
    public List<Annotator> annotators() {
        return geometry.annotators(trained.diagnosis().verdicts());
    }

    /** With {@code mask-by}, each group's mask for each question that it answered. */
    public List<GroupMask> groupMasks() {
        List<GroupMask> masks = new ArrayList<>();
        Vocabulary vocabulary = trained.vocabulary();
        for (int slot = 0; slot < vocabulary.cells().size(); slot++) {
            Vocabulary.Cell cell = vocabulary.cells().get(slot);
            if (cell.group() >= 0) {
                masks.add(new GroupMask(
                        questions().get(cell.question()),
                        vocabulary.groups().get(cell.group()),
                        cell.answers(),
                        geometry.maskAt(slot)));
            }
        }
        return List.copyOf(masks);
    }

    /** Whether the model can place new items; one trained on ids alone cannot. */
    public boolean hasFeatures() {
        return trained.inputs().width() > 0;
    }

    /** Whether items need features of their own, such as pixels, besides those of a {@link #network}. */
    public boolean hasOwnFeatures() {
        return trained.inputs().scaler().features() > 0;
    }

    /** The pretrained network whose features new items must have too, if there is one. */
    public Optional<NetworkId> network() {
        return trained.inputs().network().map(Inputs.Pretraining::id);
    }

    /** The number of features that the {@link #network} gives, or 0. */
    public int networkWidth() {
        return trained.inputs().width() - trained.inputs().scaler().width();
    }

    /** Whether the sds were learned. The variant metric has none, and its sds mean nothing. */
    public boolean hasUncertainty() {
        return settings().get(Setting.VARIANT) != Variant.METRIC;
    }

    public boolean canDecode() {
        return trained.decoder().isPresent();
    }

    public Optional<ImageShape> imageShape() {
        return Optional.ofNullable(trained.inputs().imageShape());
    }

    /** The columns of the table that the model was trained on, if it was one. */
    public List<String> featureNames() {
        return trained.inputs().featureNames();
    }

    /** The options with which to read new items, so that they match the training items. */
    public ItemOptions itemOptions() {
        return trained.inputs().options();
    }

    Trained trained() {
        return trained;
    }
}
