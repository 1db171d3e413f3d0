package dev.opbn.internal.prediction;

import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kind of item that a model takes: images of one shape, a table's named columns, plain vectors, or none. */
public record Inputs(Scaler scaler, @Nullable ImageShape imageShape, List<String> featureNames) {
    public ItemOptions options() {
        if (imageShape != null) {
            return ItemOptions.defaults().imageShape(imageShape);
        }
        return featureNames.isEmpty()
                ? ItemOptions.defaults()
                : ItemOptions.defaults().featureNames(featureNames);
    }

    public void requireFit(Items items) {
        if (scaler.features() == 0) {
            throw new InputException("The model was trained on ids alone, so it cannot place other items. "
                    + "Leave the items out, or train again with them.");
        }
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

    /** A hash of an item's features, by which a training item is known again. */
    public static int fingerprint(Items items, int item) {
        int hash = 0;
        for (float feature : items.row(item)) {
            hash = HashCommon.mix(hash + 1) ^ Float.floatToIntBits(feature);
        }
        return hash;
    }
}
