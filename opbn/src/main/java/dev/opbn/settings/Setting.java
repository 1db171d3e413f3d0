package dev.opbn.settings;

import dev.opbn.datasets.InputException;
import java.util.ArrayList;
import java.util.List;

/**
 * One thing that can be set, with its name on the command line and in model files.
 *
 * @param <T> the type of its value
 */
public final class Setting<T> {
    private static final List<Setting<?>> ALL = new ArrayList<>();

    public static final Setting<Preset> PRESET =
            of("preset", Preset.PAPER, Domain.of(Preset.class), "Where open settings come from.");
    public static final Setting<Long> SEED = of("seed", 0L, Domain.anyWholeNumber(), "The source of all randomness.");
    public static final Setting<Variant> VARIANT =
            of("variant", Variant.MASKED, Domain.of(Variant.class), "The terms of the objective.");
    public static final Setting<SpaceKind> SPACE = of(
            "space",
            SpaceKind.DENSE,
            Domain.of(SpaceKind.class),
            "Places with distances, or sparse weights on dimensions that can be named.");
    public static final Setting<Integer> DIMENSIONS = of(
            "dimensions", 50, Domain.wholeNumbers(1, 4096), "Latent dimensions. A sparse space keeps at most so many.");
    public static final Setting<List<Integer>> HIDDEN = of(
            "hidden",
            List.of(200),
            Domain.widths(),
            "The encoder's hidden widths, such as 800,400, or none. The decoder mirrors them.");
    public static final Setting<Activation> ACTIVATION =
            of("activation", Activation.TANH, Domain.of(Activation.class), "The function between layers.");
    public static final Setting<Decoder> DECODER =
            of("decoder", Decoder.GAUSSIAN, Domain.of(Decoder.class), "The likelihood of features.");
    public static final Setting<Scaling> SCALING =
            of("scaling", Scaling.GLOBAL, Domain.of(Scaling.class), "How features are standardised.");
    public static final Setting<Double> GAMMA = of(
            "gamma",
            1.0,
            Domain.numbers(0.05, 10),
            "A power that features are raised to before scaling. Below 1, it lifts an image's shadows.");
    public static final Setting<Divergence> DIVERGENCE =
            of("divergence", Divergence.SYMMETRIC_KL, Domain.of(Divergence.class), "How two posteriors differ.");
    public static final Setting<Link> LINK =
            of("link", Link.IDENTITY, Domain.of(Link.class), "Turns summed divergences into a distance.");
    public static final Setting<Double> SCALE =
            of("scale", 1.0, Domain.numbers(0.001, 1000), "Multiplies every distance.");
    public static final Setting<Likelihood> LIKELIHOOD =
            of("likelihood", Likelihood.BER, Domain.of(Likelihood.class), "The likelihood of answers.");
    public static final Setting<Integer> SAMPLES =
            of("samples", 1, Domain.wholeNumbers(1, 100), "Samples of each latent in a step.");
    public static final Setting<Double> ITEM_WEIGHT =
            of("item-weight", 1.0, Domain.numbers(0, 1e9), "The weight of reconstructing an item.");
    public static final Setting<Double> JUDGMENT_WEIGHT = of(
            "judgment-weight",
            1.0,
            Domain.numbers(0, 1e12),
            "The weight of the mean log probability of an answer. The joint model has answers per item.");
    public static final Setting<Double> CORRECTION_SD = of(
            "correction-sd",
            0.0,
            Domain.numbers(0, 100),
            "The prior sd of a judged item's free shift from where its features put it. 0 is no shift.");
    public static final Setting<Boolean> RELIABILITY =
            of("reliability", false, Domain.truth(), "Whether to learn how reliable each named annotator is.");
    public static final Setting<String> MASK_BY = of(
            "mask-by", "", Domain.column(), "A column of the judgments, each of whose values gets a mask of its own.");
    public static final Setting<Integer> STEPS =
            of("steps", 3000, Domain.wholeNumbers(1, 10_000_000), "The steps of a fit, over which the rate decays.");
    public static final Setting<Integer> STOP_AT = of(
            "stop-at",
            10_000_000,
            Domain.wholeNumbers(1, 10_000_000),
            "Ends a fit early, after this many of its steps.");
    public static final Setting<Integer> ITEM_BATCH =
            of("item-batch", 128, Domain.wholeNumbers(1, 1_000_000), "Items reconstructed in a step.");
    public static final Setting<Integer> TRIPLET_BATCH =
            of("triplet-batch", 512, Domain.wholeNumbers(1, 1_000_000), "Answers drawn in a step.");
    public static final Setting<Optimization> OPTIMIZER =
            of("optimizer", Optimization.ADAM, Domain.of(Optimization.class), "The optimiser.");
    public static final Setting<Double> LEARNING_RATE =
            of("learning-rate", 0.001, Domain.numbers(0, 1e9), "The networks' first learning rate.");
    public static final Setting<Double> MASK_LEARNING_RATE = of(
            "mask-learning-rate",
            0.01,
            Domain.numbers(0, 1e9),
            "The first rate of all else: masks, reliabilities, corrections, the kernel encoder, and ids alone.");
    public static final Setting<Double> WARM_UP =
            of("warm-up", 0.0, Domain.numbers(0, 1), "The share of the steps over which the rates rise from zero.");
    public static final Setting<Double> WEIGHT_DECAY =
            of("weight-decay", 0.0, Domain.numbers(0, 100), "The networks' decoupled weight decay.");
    public static final Setting<Double> DROPOUT =
            of("dropout", 0.0, Domain.numbers(0, 0.95), "The share of the encoder's inputs dropped in training.");
    public static final Setting<Double> VALIDATION = of(
            "validation",
            0.0,
            Domain.numbers(0, 0.3),
            "The share of answers and of items held out before the final fit. 0 makes one fit, with no held-out scores.");

    public static final Setting<Encoding> ENCODER =
            of("encoder", Encoding.PERCEPTRON, Domain.of(Encoding.class), "How features become latents.");
    public static final Setting<Double> FEATURE_TRUST = of(
            "feature-trust",
            0.0,
            Domain.numbers(0, 100),
            "How strongly the kernel encoder expects answers to follow the features' own geometry. 0 is not at all.");
    public static final Setting<Double> KERNEL_SD = of(
            "kernel-sd",
            1.0,
            Domain.numbers(0.001, 100),
            "The prior sd of the kernel encoder's smooth departure from that geometry.");
    public static final Setting<Double> KERNEL_WIDTH = of(
            "kernel-width",
            2.0,
            Domain.numbers(0.01, 100),
            "The kernel's width, in mean squared distances between items. A wide kernel is nearly linear.");
    public static final Setting<Double> NETWORK_SHARE = of(
            "network-share",
            1.0,
            Domain.numbers(0, 1),
            "The share of the kernel that comes from a pretrained network, where items have their own features too.");
    public static final Setting<Double> CONTRAST_SHARE = of(
            "contrast-share",
            0.0,
            Domain.numbers(0, 1),
            "The share of the pixels' kernel that comes from local contrast, which ignores the lighting.");
    public static final Setting<Integer> LANDMARKS = of(
            "landmarks",
            256,
            Domain.wholeNumbers(2, 4096),
            "The most training items that the kernel encoder compares an item with.");

    private final String name;
    private final T baseline;
    private final Domain<T> domain;
    private final String description;

    private Setting(String name, T baseline, Domain<T> domain, String description) {
        this.name = name;
        this.baseline = baseline;
        this.domain = domain;
        this.description = description;
    }

    private static <T> Setting<T> of(String name, T baseline, Domain<T> domain, String description) {
        Setting<T> setting = new Setting<>(name, baseline, domain, description);
        ALL.add(setting);
        return setting;
    }

    public static List<Setting<?>> all() {
        return List.copyOf(ALL);
    }

    /** The name, such as {@code item-weight}. */
    public String name() {
        return name;
    }

    /** The value in the paper's model, and in any stored model that is older than this setting. It never changes. */
    T baseline() {
        return baseline;
    }

    public String description() {
        return description;
    }

    /** A placeholder for the value in help text, such as {@code N} or {@code ber|tber}. */
    public String valueLabel() {
        return domain.label();
    }

    /**
     * Reads a value.
     *
     * @throws InputException if the setting cannot take it
     */
    public T parse(String text) {
        try {
            return domain.parser().apply(text.strip());
        } catch (IllegalArgumentException wrong) {
            throw new InputException(
                    "The setting " + name + " cannot be \"" + text + "\". Give " + domain.expected() + ".", wrong);
        }
    }

    /** Writes a value as {@link #parse} reads it. */
    public String format(T value) {
        return domain.formatter().apply(value);
    }

    @Override
    public String toString() {
        return name;
    }
}
