package dev.opbn.internal.elbo;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.autograd.GradientChecker;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Activation;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Link;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.ejml.data.FMatrixRMaj;

/** The whole objective's value and gradients against {@link ReferenceElbo}, on random small shapes. */
class ElboGradientTest {
    private static final Settings BASE = Settings.none()
            .with(Setting.VARIANT, Variant.MASKED)
            .with(Setting.ACTIVATION, Activation.TANH)
            .with(Setting.DECODER, Decoder.GAUSSIAN)
            .with(Setting.DIVERGENCE, Divergence.SYMMETRIC_KL)
            .with(Setting.LINK, Link.IDENTITY)
            .with(Setting.SCALE, 1.5)
            .with(Setting.LIKELIHOOD, Likelihood.BER)
            .with(Setting.SAMPLES, 2)
            .with(Setting.ITEM_WEIGHT, 0.7)
            .with(Setting.JUDGMENT_WEIGHT, 9.0)
            .with(Setting.CORRECTION_SD, 0.0)
            .with(Setting.DROPOUT, 0.0);
    private static final int ITEMS = 9;
    private static final int ANSWERS = 40;

    @Property(seed = "1", tries = 4)
    void eachVariantAndLikelihood(@ForAll long seed, @ForAll Activation activation) {
        for (Variant variant : Variant.values()) {
            for (Likelihood likelihood : Likelihood.values()) {
                for (Decoder decoder : Decoder.values()) {
                    check(
                            BASE.with(Setting.VARIANT, variant)
                                    .with(Setting.LIKELIHOOD, likelihood)
                                    .with(Setting.DECODER, decoder)
                                    .with(Setting.ACTIVATION, activation),
                            true,
                            false,
                            seed,
                            Elbo::total);
                }
            }
        }
    }

    @Property(seed = "2", tries = 3)
    void eachDivergenceAndLink(@ForAll long seed) {
        for (Divergence divergence : Divergence.values()) {
            for (Link link : Link.values()) {
                check(
                        BASE.with(Setting.DIVERGENCE, divergence).with(Setting.LINK, link),
                        true,
                        false,
                        seed,
                        Elbo::total);
            }
        }
    }

    @Property(seed = "3", tries = 8)
    void crowdsGroupsCorrectionsAndIdsAlone(@ForAll long seed, @ForAll boolean features) {
        check(
                BASE.with(Setting.DIVERGENCE, Divergence.SAMPLED)
                        .with(Setting.LINK, Link.ROOT)
                        .with(Setting.CORRECTION_SD, 0.3),
                features,
                true,
                seed,
                Elbo::total);
    }

    @Example
    void aTermWhoseGradientIsLostFails() {
        Function<Elbo, Tensor> planted =
                elbo -> elbo.total().plus(elbo.latentKl()).minus(elbo.latentKl().detached());
        assertThatThrownBy(() -> check(BASE, true, false, 1, planted))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("slope");
    }

    private static void check(
            Settings chosen, boolean withFeatures, boolean withCrowd, long seed, Function<Elbo, Tensor> objective) {
        Random random = new Random(seed);
        Settings settings = chosen.with(Setting.DIMENSIONS, 1 + random.nextInt(4))
                .with(
                        Setting.HIDDEN,
                        random.ints(random.nextInt(3), 2, 11).boxed().toList());
        Sizes sizes =
                new Sizes(ITEMS, withFeatures ? 1 + random.nextInt(10) : 0, 2, withCrowd ? 3 : 0, withCrowd ? 2 : 0);
        Weights weights = Weights.fresh(Noise.of(seed));
        Objective elbo = new Objective(new Network(weights, settings, sizes), settings, ITEMS, ANSWERS);
        weights.values().values().forEach(matrix -> fill(matrix, () -> random.nextDouble() * 0.8 - 0.4));

        FMatrixRMaj features = fill(new FMatrixRMaj(ITEMS, sizes.features()), random::nextDouble);
        int[] rows = {4, 0, 8, 2, 7, 5};
        int[] items = {1, 5, 1};
        FMatrixRMaj observed =
                fill(new FMatrixRMaj(items.length, sizes.features()), () -> Math.min(1, random.nextInt(5)));
        Triplets triplets = triplets(settings.get(Setting.VARIANT) == Variant.VAE ? 0 : 5, sizes, random);
        Noise noise = Noise.of(seed).at(1);
        ReferenceElbo reference =
                new ReferenceElbo(settings, sizes, ANSWERS, features, observed, rows, items, triplets, noise);

        List<String> names = List.copyOf(weights.parameters().keySet());
        List<Parameter> parameters = List.copyOf(weights.parameters().values());
        Map<String, double[]> start =
                named(names, parameters.stream().map(ElboGradientTest::widen).toArray(double[][]::new));
        GradientChecker.check(
                parameters,
                tape -> objective.apply(elbo.estimate(
                        new Batch(rows, tape.constant(features).rows(rows), items, tape.constant(observed), triplets),
                        noise)),
                point -> reference.at(named(names, point), start),
                noise);
    }

    /** Each names three different rows, which keeps the margin off the truncated likelihood's jump. */
    private static Triplets triplets(int count, Sizes sizes, Random random) {
        Triplets triplets = Triplets.ofSize(count);
        for (int t = 0; t < count; t++) {
            int[] three = random.ints(0, 6).distinct().limit(3).toArray();
            triplets.anchors()[t] = three[0];
            triplets.closer()[t] = three[1];
            triplets.farther()[t] = three[2];
            triplets.questions()[t] = random.nextInt(sizes.questions());
            triplets.annotators()[t] = random.nextInt(sizes.annotators() + 1);
            triplets.groups()[t] = random.nextInt(sizes.groups() + 1);
        }
        return triplets;
    }

    private static FMatrixRMaj fill(FMatrixRMaj matrix, DoubleSupplier value) {
        for (int i = 0; i < matrix.getNumElements(); i++) {
            matrix.data[i] = (float) value.getAsDouble();
        }
        return matrix;
    }

    private static double[] widen(Parameter parameter) {
        return IntStream.range(0, parameter.value().getNumElements())
                .mapToDouble(parameter.value()::get)
                .toArray();
    }

    private static Map<String, double[]> named(List<String> names, double[][] point) {
        Map<String, double[]> named = new HashMap<>();
        IntStream.range(0, point.length).forEach(i -> named.put(names.get(i), point[i]));
        return named;
    }
}
