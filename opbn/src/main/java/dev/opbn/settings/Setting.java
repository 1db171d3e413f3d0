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
            of("preset", Domain.of(Preset.class), "Where open settings come from.");
    public static final Setting<Long> SEED = of("seed", Domain.anyWholeNumber(), "The source of all randomness.");
    public static final Setting<Variant> VARIANT =
            of("variant", Domain.of(Variant.class), "The terms of the objective.");
    public static final Setting<Integer> DIMENSIONS =
            of("dimensions", Domain.wholeNumbers(1, 4096), "Latent dimensions.");
    public static final Setting<List<Integer>> HIDDEN = of(
            "hidden",
            Domain.widths(),
            "The encoder's hidden widths, such as 800,400, or none. The decoder mirrors them.");
    public static final Setting<Activation> ACTIVATION =
            of("activation", Domain.of(Activation.class), "The function between layers.");
    public static final Setting<Decoder> DECODER =
            of("decoder", Domain.of(Decoder.class), "The likelihood of features.");
    public static final Setting<Scaling> SCALING =
            of("scaling", Domain.of(Scaling.class), "How features are standardised.");
    public static final Setting<Double> GAMMA = of(
            "gamma",
            Domain.numbers(0.05, 10),
            "A power that features are raised to before scaling. Below 1, it lifts an image's shadows.");
    public static final Setting<Divergence> DIVERGENCE =
            of("divergence", Domain.of(Divergence.class), "How two posteriors differ.");
    public static final Setting<Link> LINK =
            of("link", Domain.of(Link.class), "Turns summed divergences into a distance.");
    public static final Setting<Double> SCALE = of("scale", Domain.numbers(0.001, 1000), "Multiplies every distance.");
    public static final Setting<Likelihood> LIKELIHOOD =
            of("likelihood", Domain.of(Likelihood.class), "The likelihood of answers.");
    public static final Setting<Integer> SAMPLES =
            of("samples", Domain.wholeNumbers(1, 100), "Samples of each latent in a step.");
    public static final Setting<Double> ITEM_WEIGHT =
            of("item-weight", Domain.numbers(0, 1e9), "The weight of reconstructing an item.");
    public static final Setting<Double> JUDGMENT_WEIGHT = of(
            "judgment-weight",
            Domain.numbers(0, 1e12),
            "The weight of the mean log probability of an answer. The joint model has answers per item.");
    public static final Setting<Double> CORRECTION_SD = of(
            "correction-sd",
            Domain.numbers(0, 100),
            "The prior sd of a judged item's free shift from where its features put it. 0 is no shift.");
    public static final Setting<Boolean> RELIABILITY =
            of("reliability", Domain.truth(), "Whether to learn how reliable each named annotator is.");
    public static final Setting<String> MASK_BY =
            of("mask-by", Domain.column(), "A column of the judgments, each of whose values gets a mask of its own.");
    public static final Setting<Integer> STEPS =
            of("steps", Domain.wholeNumbers(1, 10_000_000), "The steps of a fit, over which the rate decays.");
    public static final Setting<Integer> STOP_AT =
            of("stop-at", Domain.wholeNumbers(1, 10_000_000), "Ends a fit early, after this many of its steps.");
    public static final Setting<Integer> ITEM_BATCH =
            of("item-batch", Domain.wholeNumbers(1, 1_000_000), "Items reconstructed in a step.");
    public static final Setting<Integer> TRIPLET_BATCH =
            of("triplet-batch", Domain.wholeNumbers(1, 1_000_000), "Answers drawn in a step.");
    public static final Setting<Optimization> OPTIMIZER =
            of("optimizer", Domain.of(Optimization.class), "The optimiser.");
    public static final Setting<Double> LEARNING_RATE =
            of("learning-rate", Domain.numbers(0, 1e9), "The networks' first learning rate.");
    public static final Setting<Double> MASK_LEARNING_RATE = of(
            "mask-learning-rate",
            Domain.numbers(0, 1e9),
            "The first rate of all else: masks, reliabilities, corrections, and items without features.");
    public static final Setting<Double> WARM_UP =
            of("warm-up", Domain.numbers(0, 1), "The share of the steps over which the rates rise from zero.");
    public static final Setting<Double> WEIGHT_DECAY =
            of("weight-decay", Domain.numbers(0, 100), "The networks' decoupled weight decay.");
    public static final Setting<Double> DROPOUT =
            of("dropout", Domain.numbers(0, 0.95), "The share of the encoder's inputs dropped in training.");
    public static final Setting<Double> VALIDATION = of(
            "validation",
            Domain.numbers(0, 0.3),
            "The share of answers and of items held out before the final fit. 0 makes one fit, with no held-out scores.");

    private final String name;
    private final Domain<T> domain;
    private final String description;

    private Setting(String name, Domain<T> domain, String description) {
        this.name = name;
        this.domain = domain;
        this.description = description;
    }

    private static <T> Setting<T> of(String name, Domain<T> domain, String description) {
        Setting<T> setting = new Setting<>(name, domain, description);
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
