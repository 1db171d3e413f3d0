package dev.opbn.internal.model.paper;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.opbn.autograd.GradientChecker;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Ids;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Hyperparameters;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Activation;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Encoding;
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
    private static final Settings BASE = Settings.baseline()
            .with(Setting.SCALE, 1.5)
            .with(Setting.SAMPLES, 2)
            .with(Setting.ITEM_WEIGHT, 0.7)
            .with(Setting.JUDGMENT_WEIGHT, 9.0);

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
            for (Link link : List.of(Link.IDENTITY, Link.ROOT)) {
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

    @Property(seed = "4", tries = 8)
    void theKernelEncoder(@ForAll long seed, @ForAll boolean sampled) {
        check(
                BASE.with(Setting.ENCODER, Encoding.KERNEL)
                        .with(Setting.DIVERGENCE, sampled ? Divergence.SAMPLED : Divergence.SYMMETRIC_KL)
                        .with(Setting.LINK, Link.ROOT)
                        .with(Setting.FEATURE_TRUST, 1.5)
                        .with(Setting.KERNEL_SD, 0.7)
                        .with(Setting.CORRECTION_SD, 0.3),
                true,
                true,
                seed,
                Elbo::total);
    }

    @Example
    void aTermWhoseGradientIsLostFails() {
        Function<Elbo, Tensor> planted = elbo -> elbo.total()
                .plus(elbo.terms().get(Term.LATENT_KL))
                .minus(elbo.terms().get(Term.LATENT_KL).detached());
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
        Hyperparameters resolved = Hyperparameters.of(settings);
        Judgments judgments = judgments(settings, random);
        Vocabulary vocabulary = Vocabulary.of(
                judgments,
                new Vocabulary.Distinctions(resolved.architecture().masked(), withCrowd, withCrowd ? "site" : ""));
        int width = withFeatures ? 1 + random.nextInt(10) : 0;
        Sizes sizes = new Sizes(ITEMS, width, width, vocabulary);
        Weights weights = Weights.fresh(Noise.of(seed));
        Objective elbo = new Objective(
                BeliefNetwork.of(weights, resolved.architecture(), sizes), resolved.weighting(), ITEMS, ANSWERS);
        weights.values().values().forEach(matrix -> fill(matrix, () -> random.nextDouble() * 0.8 - 0.4));

        FMatrixRMaj features = fill(new FMatrixRMaj(ITEMS, width), random::nextDouble);
        int[] rows = {4, 0, 8, 2, 7, 5};
        int[] items = {1, 5, 1};
        FMatrixRMaj observed = fill(new FMatrixRMaj(items.length, width), () -> Math.min(1, random.nextInt(5)));
        Answers answers = Answers.toLearn(judgments, vocabulary);
        FMatrixRMaj unexplained = fill(new FMatrixRMaj(ITEMS, 1), random::nextDouble);
        Noise noise = Noise.of(seed).at(1);
        ReferenceElbo reference = new ReferenceElbo(
                settings, sizes, ANSWERS, features, unexplained, observed, rows, items, answers, noise);

        List<String> names = weights.entries().stream().map(Weights.Entry::name).toList();
        List<Parameter> parameters =
                weights.entries().stream().map(Weights.Entry::parameter).toList();
        Map<String, double[]> start =
                named(names, parameters.stream().map(ElboGradientTest::widen).toArray(double[][]::new));
        GradientChecker.check(
                parameters,
                tape -> objective.apply(elbo.estimate(
                        new Batch(
                                ItemRows.of(rows),
                                new EncoderInput(
                                        tape.constant(features).rows(rows),
                                        tape.constant(unexplained).rows(rows)),
                                items,
                                tape.constant(features).rows(rows).rows(items),
                                tape.constant(observed),
                                answers.choices(),
                                answers.ratings(),
                                false),
                        noise)),
                point -> reference.at(named(names, point), start),
                noise);
    }

    /** Each kind of answer about the batch's six rows. No trial names a row twice, which keeps it off the truncated likelihood's jump. */
    private static Judgments judgments(Settings settings, Random random) {
        Judgments.Builder builder = Judgments.builder();
        // Jensen-Shannon is a quadrature, whose small error a rating would magnify.
        int kinds = settings.get(Setting.DIVERGENCE) == Divergence.JENSEN_SHANNON ? 2 : 6;
        for (int t = 0; t < kinds && settings.get(Setting.VARIANT) != Variant.VAE; t++) {
            List<String> ids = random.ints(0, 6)
                    .distinct()
                    .limit(5)
                    .mapToObj(Integer::toString)
                    .toList();
            Judgment judgment =
                    switch (t) {
                        case 0 -> Judgment.oddOneOut(ids.get(0), ids.get(1), ids.get(2));
                        case 1 -> Judgment.quadruplet(ids.get(0), ids.get(1), ids.get(2), ids.get(3));
                        case 2 -> Judgment.ranking(ids.get(0), ids.subList(1, 3), ids.subList(3, 5));
                        case 3 -> Judgment.sort(List.of(ids.subList(0, 2), ids.subList(2, 3)));
                        case 4 -> Judgment.dissimilarity(ids.get(0), ids.get(1), 3);
                        default -> Judgment.triplet(ids.get(0), ids.get(1), ids.get(2));
                    };
            builder.add(judgment.question("q" + random.nextInt(2))
                    .annotator(List.of("", "a", "b").get(t % 3))
                    .column("site", List.of("", "x", "y").get(random.nextInt(3))));
        }
        return builder.build().over(Ids.of(List.of("0", "1", "2", "3", "4", "5")));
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
