package dev.opbn.internal.fit.search;

import static dev.opbn.datasets.internal.io.Words.quote;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.GAMMA;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.RELIABILITY;
import static dev.opbn.settings.Setting.SCALING;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Scaling;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;

/**
 * What training will do for the paper's model.
 *
 * @param candidates the first serves unless validation finds a clearly better one
 * @param folds how often a candidate is validated, if it stays in the race; 0 for no validation
 */
record SearchPlan(List<Candidate> candidates, int folds) {
    /** The user's choices, with the rest from their preset. */
    static SearchPlan of(Settings chosen, DataSize size) {
        Settings settled = settle(chosen, size);
        return is(chosen, PRESET, Preset.PAPER) ? PaperPreset.plan(settled, size) : DefaultPreset.plan(settled, size);
    }

    Candidate first() {
        return candidates.get(0);
    }

    static <T> boolean is(Settings chosen, Setting<T> setting, T value) {
        return chosen.has(setting) && chosen.get(setting).equals(value);
    }

    /** Refuses choices that cannot work on this data, and adds those that follow from them under any preset. */
    static Settings settle(Settings chosen, DataSize size) {
        if (SparsePreset.isChosen(chosen)) {
            SparsePreset.check(chosen);
        }
        boolean vae = is(chosen, VARIANT, Variant.VAE);
        if (vae && size.items().width() == 0) {
            throw new InputException("The variant vae learns from features alone, and there are none. Give the items.");
        }
        if (!vae && size.rows() == 0) {
            throw new InputException("There are no judgments to learn from. Give some, or use the variant vae.");
        }
        if (size.items().size() == 0) {
            throw new InputException("There are no items to learn from. Give some.");
        }
        if (is(chosen, ENCODER, Encoding.KERNEL) && (vae || is(chosen, VARIANT, Variant.METRIC))) {
            throw new InputException(
                    "The kernel encoder needs answers and a prior, so it has no variant vae or metric. Use the encoder perceptron.");
        }
        Settings settled = vae ? chosen.with(CORRECTION_SD, 0.0).with(RELIABILITY, false) : chosen;
        return is(chosen, DECODER, Decoder.BERNOULLI) ? forBernoulli(settled, size.items()) : settled;
    }

    private static Settings forBernoulli(Settings chosen, Items items) {
        if (chosen.has(SCALING) && chosen.get(SCALING) != Scaling.NONE) {
            throw new InputException("The bernoulli decoder takes features as they are. Set scaling to none.");
        }
        for (int item = 0; item < items.size(); item++) {
            for (float value : items.row(item)) {
                if (value < 0 || value > 1) {
                    throw new InputException("The bernoulli decoder needs features from 0 to 1, and the item "
                            + quote(items.ids().get(item)) + " has " + value + ". Use the gaussian decoder.");
                }
            }
        }
        return Settings.none().with(GAMMA, 1.0).with(chosen).with(SCALING, Scaling.NONE);
    }
}
