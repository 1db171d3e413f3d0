package dev.opbn.internal.features;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.NetworkFeatures;
import dev.opbn.datasets.NetworkId;
import dev.opbn.settings.Scaling;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The kind of item that a model takes: images of one shape, a table's named columns, plain vectors, or none; and beside
 * those, perhaps a pretrained network's features.
 */
public record Inputs(
        Outliers outliers,
        Scaler scaler,
        @Nullable ImageShape imageShape,
        List<String> featureNames,
        Optional<Pretraining> network) {
    /** A network, and the scaling of its features. */
    public record Pretraining(NetworkId id, Scaler scaler) {}

    /** How the items' own features are scaled. */
    public record Preprocessing(Scaling scaling, double gamma) {}

    /** Takes every statistic from the training items alone. */
    public static Inputs fit(Items items, int[] training, Preprocessing preprocessing) {
        Outliers outliers = Outliers.find(items, training);
        return new Inputs(
                outliers,
                Scaler.fit(
                        item -> outliers.row(items, item),
                        items.width(),
                        training,
                        preprocessing.scaling,
                        preprocessing.gamma),
                items.imageShape().orElse(null),
                items.featureNames(),
                items.networkFeatures()
                        .map(features -> new Pretraining(
                                features.network(),
                                Scaler.fit(features::row, features.width(), training, Scaling.GLOBAL, 1))));
    }

    /** The number of an item's features, its own and a network's. */
    public static int width(Items items) {
        return items.width()
                + items.networkFeatures().map(NetworkFeatures::width).orElse(0);
    }

    /** The number of scaled features, the items' own and the network's. */
    public int width() {
        return scaler.width()
                + network.map(pretraining -> pretraining.scaler.width()).orElse(0);
    }

    /** The number of columns in one view of the items. */
    public int width(View view) {
        return switch (view) {
            case OWN -> scaler.width();
            case CONTRAST -> imageShape == null ? 0 : imageShape.height() * imageShape.width();
            case NETWORK -> width() - scaler.width();
        };
    }

    public ItemOptions options() {
        if (imageShape != null) {
            return ItemOptions.defaults().imageShape(imageShape);
        }
        return featureNames.isEmpty()
                ? ItemOptions.defaults()
                : ItemOptions.defaults().featureNames(featureNames);
    }

    public void requireFit(Items items) {
        if (width() == 0) {
            throw new InputException("The model was trained on ids alone, so it cannot place other items. "
                    + "Leave the items out, or train again with them.");
        }
        network.ifPresent(pretraining -> requireNetwork(pretraining, items));
        if (scaler.features() > 0) {
            requireOwnFeatures(items);
        }
    }

    private static void requireNetwork(Pretraining wanted, Items items) {
        String name = quote(wanted.id.name());
        NetworkFeatures given = items.networkFeatures()
                .orElseThrow(() -> new InputException("The model places items through the network " + name
                        + ", whose features these items lack. Add them."));
        if (!given.network().hash().equals(wanted.id.hash()) || given.width() != wanted.scaler.features()) {
            throw new InputException("The items' features come from other weights than those of " + name
                    + ", which the model was trained with. Use those weights, or train again.");
        }
    }

    private void requireOwnFeatures(Items items) {
        String mend = " Give items of the kind it was trained on; in Java, read them with model.itemOptions().";
        if (items.width() != scaler.features()) {
            throw new InputException("The items have " + items.width() + " features, and the model takes "
                    + scaler.features() + "." + mend);
        }
        if (imageShape != null && !items.imageShape().orElse(imageShape).equals(imageShape)) {
            throw new InputException("The images have another shape than the model's." + mend);
        }
        if (!featureNames.isEmpty()
                && !items.featureNames().isEmpty()
                && !items.featureNames().equals(featureNames)) {
            throw new InputException("The items' columns are not the model's, in the model's order." + mend);
        }
    }

    public Items items(List<String> ids, float[][] features) {
        return imageShape == null ? Items.of(ids, features) : Items.ofImages(ids, features, imageShape);
    }
}
