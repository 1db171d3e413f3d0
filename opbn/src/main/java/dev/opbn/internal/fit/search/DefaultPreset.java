package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.CONTRAST_SHARE;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.FEATURE_TRUST;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_BATCH;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.KERNEL_SD;
import static dev.opbn.settings.Setting.KERNEL_WIDTH;
import static dev.opbn.settings.Setting.LANDMARKS;
import static dev.opbn.settings.Setting.LEARNING_RATE;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.NETWORK_SHARE;
import static dev.opbn.settings.Setting.PRESET;
import static dev.opbn.settings.Setting.VARIANT;
import static dev.opbn.settings.Setting.WEIGHT_DECAY;

import dev.opbn.datasets.InputException;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Link;
import dev.opbn.settings.Preset;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.List;
import java.util.Optional;

/**
 * Decides which model a study gets. It looks at sizes and never at the clock, so a seed gives the same model on a slow
 * machine as on a fast one.
 */
final class DefaultPreset {
    /** Whoever sets one of these has that encoder in mind. */
    private static final List<Setting<?>> OF_PERCEPTRON =
            List.of(HIDDEN, ACTIVATION, DECODER, ITEM_WEIGHT, ITEM_BATCH, DROPOUT, LEARNING_RATE, WEIGHT_DECAY);

    private static final List<Setting<?>> OF_KERNEL =
            List.of(FEATURE_TRUST, KERNEL_SD, KERNEL_WIDTH, NETWORK_SHARE, CONTRAST_SHARE, LANDMARKS);

    /** A perceptron starts from nothing, so it needs this many answers for each item to catch up. */
    private static final int MANY_ANSWERS_EACH = 10;

    /** With this many items too, a few hundred landmarks are no match for it. */
    private static final int VERY_MANY_ITEMS = 20_000;

    private DefaultPreset() {}

    /** Whether it is the hierarchical model, which has ids alone or a kernel, and none of the paper's variations. */
    static boolean isHierarchical(Settings chosen, DataSize size) {
        if (SparsePreset.isChosen(chosen)) {
            return true;
        }
        return !SearchPlan.is(chosen, PRESET, Preset.PAPER)
                && !variesThePapers(chosen)
                && !SearchPlan.is(chosen, LIKELIHOOD, Likelihood.TBER)
                && (size.features() == 0 || wanted(chosen).orElseGet(() -> suited(size)) == Encoding.KERNEL);
    }

    static SearchPlan plan(Settings chosen, DataSize size) {
        if (chosen.fixes(LINK) && chosen.get(LINK) == Link.LEARNED) {
            throw new InputException("Only the hierarchical model can learn its link. Use the link root or identity.");
        }
        Encoding encoding = wanted(chosen).orElse(Encoding.PERCEPTRON);
        return Balances.plan(chosen.with(ENCODER, encoding), size);
    }

    /** A perceptron can learn what to ignore among pixels or a few columns, where a kernel weighs all alike. */
    private static Encoding suited(DataSize size) {
        int items = size.items().size();
        boolean raw = size.items().networkFeatures().isEmpty()
                && (size.images() || size.features() < HierarchyPreset.MANY_COLUMNS);
        return size.answersPerItem() >= MANY_ANSWERS_EACH && items > (raw ? Balances.FEW_ITEMS : VERY_MANY_ITEMS)
                ? Encoding.PERCEPTRON
                : Encoding.KERNEL;
    }

    private static boolean variesThePapers(Settings chosen) {
        return SearchPlan.is(chosen, VARIANT, Variant.VAE)
                || SearchPlan.is(chosen, VARIANT, Variant.METRIC)
                || (chosen.has(DIVERGENCE) && chosen.get(DIVERGENCE) != Divergence.SAMPLED);
    }

    private static Optional<Encoding> wanted(Settings chosen) {
        if (chosen.has(ENCODER)) {
            return Optional.of(chosen.get(ENCODER));
        }
        if (variesThePapers(chosen) || OF_PERCEPTRON.stream().anyMatch(chosen::has)) {
            return Optional.of(Encoding.PERCEPTRON);
        }
        return OF_KERNEL.stream().anyMatch(chosen::has) ? Optional.of(Encoding.KERNEL) : Optional.empty();
    }
}
