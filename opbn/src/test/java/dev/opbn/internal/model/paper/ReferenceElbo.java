package dev.opbn.internal.model.paper;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.ENCODER;
import static dev.opbn.settings.Setting.FEATURE_TRUST;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.KERNEL_SD;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.SAMPLES;
import static dev.opbn.settings.Setting.SCALE;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Vocabulary;
import dev.opbn.settings.Activation;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Encoding;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Link;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** The objective in plain loops over doubles. It shares only its noise with the code under test. */
record ReferenceElbo(
        Settings settings,
        Sizes sizes,
        int answers,
        FMatrixRMaj features,
        FMatrixRMaj unexplained,
        FMatrixRMaj observed,
        int[] rows,
        int[] items,
        Answers trials,
        Noise noise) {

    /** The corrected term sees the encoder at {@code frozen}, since it sends the encoder no gradient. */
    double at(Map<String, double[]> w, Map<String, double[]> frozen) {
        double[][] posterior = encode(w);
        double total = 0;
        if (settings.get(VARIANT) != Variant.METRIC) {
            total -= (kl(w, "items") + kl(w, "kernel.shared") + kl(w, "kernel.own")) / sizes.items();
        }
        for (int i = 0;
                i < items.length && settings.get(VARIANT) != Variant.METRIC && w.containsKey("encoder.out.bias");
                i++) {
            double[] row = posterior[items[i]];
            double kl = kl(Arrays.copyOf(row, h()), Arrays.copyOfRange(row, h(), 2 * h()));
            total += (settings.get(ITEM_WEIGHT) * reconstruction(w, row, i) - kl) / items.length;
        }
        double wt = settings.get(JUDGMENT_WEIGHT);
        total += wt * judgments(w, posterior);
        double sd = isKernel() ? 0 : settings.get(CORRECTION_SD);
        if (sd > 0) {
            double[][] corrected = encode(frozen);
            for (int i = 0; i < rows.length * h(); i++) {
                corrected[i / h()][i % h()] += w.get("corrections")[rows[i / h()] * h() + i % h()];
            }
            total += wt * judgments(w, corrected);
            total -= Arrays.stream(w.get("corrections"))
                            .map(c -> c * c / (2 * sd * sd))
                            .sum()
                    / sizes.items();
        }
        double timesCounted = (sd > 0 ? 2 : 1) * wt * sizes.items() / answers;
        return total
                - (kl(w, "masks")
                                + kl(w, "groups")
                                + timesCounted
                                        * (kl(w, "reliability")
                                                + kl(w, "spread")
                                                + Arrays.stream(w.getOrDefault("ratings", new double[0]))
                                                        .map(x -> x * x / 2)
                                                        .sum()))
                        / sizes.items();
    }

    private boolean isKernel() {
        return settings.get(ENCODER) == Encoding.KERNEL;
    }

    /** z = B (trust I + sd W) + s U, at given values of W and U. */
    private double kernelLatent(int item, int d, IntToDoubleFunction shared, double own) {
        double z = ownSd(item) * own;
        for (int k = 0; k < sizes.inputs(); k++) {
            z += features.get(item, k)
                    * ((k == d ? settings.get(FEATURE_TRUST) : 0)
                            + settings.get(KERNEL_SD) * shared.applyAsDouble(k * h() + d));
        }
        return z;
    }

    private double ownSd(int item) {
        return Math.hypot(settings.get(CORRECTION_SD), settings.get(KERNEL_SD) * Math.sqrt(unexplained.get(item)));
    }

    private double[] kernelPosterior(Map<String, double[]> w, int item) {
        double[] posterior = new double[2 * h()];
        for (int d = 0; d < h(); d++) {
            posterior[d] = kernelLatent(
                    item, d, i -> w.get("kernel.shared.mean")[i], w.get("kernel.own.mean")[item * h() + d]);
            double sd = ownSd(item) * Math.exp(w.get("kernel.own.logSd")[item * h() + d]);
            for (int k = 0; k < sizes.inputs(); k++) {
                sd = Math.hypot(
                        sd,
                        settings.get(KERNEL_SD)
                                * features.get(item, k)
                                * Math.exp(w.get("kernel.shared.logSd")[k * h() + d]));
            }
            posterior[h() + d] = Math.log(sd);
        }
        return posterior;
    }

    private double[] kernelSample(Map<String, double[]> w, int r, Noise stream) {
        return IntStream.range(0, h())
                .mapToDouble(d -> {
                    int at = rows[r] * h() + d;
                    double own = w.get("kernel.own.mean")[at]
                            + Math.exp(w.get("kernel.own.logSd")[at]) * normal(stream.at(0), r * h() + d);
                    return kernelLatent(rows[r], d, i -> draw(w, "kernel.shared", stream, i), own);
                })
                .toArray();
    }

    private int h() {
        return settings.get(DIMENSIONS);
    }

    /** Each row's means, then its log sds. */
    private double[][] encode(Map<String, double[]> w) {
        double[][] posterior = new double[rows.length][2 * h()];
        for (int r = 0; r < rows.length; r++) {
            int item = rows[r];
            double[] x = new double[sizes.inputs()];
            Arrays.setAll(x, i -> features.get(item, i));
            if (isKernel()) {
                posterior[r] = kernelPosterior(w, item);
            } else if (x.length > 0) {
                posterior[r] = dense(w, "encoder.out", hidden(w, "encoder", x));
            } else {
                Arrays.setAll(posterior[r], i -> w.get(i < h() ? "items.mean" : "items.logSd")[item * h() + i % h()]);
            }
        }
        return posterior;
    }

    private double reconstruction(Map<String, double[]> w, double[] posterior, int i) {
        double sum = 0;
        for (int l = 0; l < settings.get(SAMPLES) && sizes.inputs() > 0; l++) {
            double[] hidden = hidden(
                    w,
                    "decoder",
                    sample(posterior, noise.at(Objective.ITEM_NOISE).at(l), i));
            double[] out = dense(w, "decoder.out", hidden);
            for (int f = 0; f < out.length; f++) {
                double x = features.get(rows[items[i]], f);
                double density = settings.get(DECODER) == Decoder.BERNOULLI
                        ? x * logSigmoid(out[f]) + (1 - x) * logSigmoid(-out[f])
                        : Math.log(Integrals.density(
                                x, out[f], 0.02 - logSigmoid(-dense(w, "decoder.spread", hidden)[f])));
                sum += observed.get(i, f) * density;
            }
        }
        return sum / settings.get(SAMPLES);
    }

    private double judgments(Map<String, double[]> w, double[][] posterior) {
        double sum = 0;
        for (int l = 0; l < settings.get(SAMPLES); l++) {
            double[][] places = posterior.clone();
            for (int r = 0; r < rows.length && settings.get(DIVERGENCE) == Divergence.SAMPLED; r++) {
                Noise stream = noise.at(Objective.ANSWER_NOISE).at(l);
                places[r] = Arrays.copyOf(
                        isKernel() ? kernelSample(w, r, stream) : sample(posterior[r], stream, r), 2 * h());
            }
            for (int t = 0; t < trials.choices().size(); t++) {
                sum += trials.choices().weights()[t] * choice(w, places, t);
            }
            for (int t = 0; t < trials.ratings().size(); t++) {
                sum += trials.ratings().weights()[t] * rating(w, places, t);
            }
        }
        return sum / settings.get(SAMPLES);
    }

    private double choice(Map<String, double[]> w, double[][] places, int t) {
        ChoiceTrials choices = trials.choices();
        double[] utilities = IntStream.range(choices.start(t), choices.start(t + 1))
                .mapToDouble(
                        pair -> -reliability(w, choices.pairs(), pair) * distance(w, places, choices.pairs(), pair))
                .toArray();
        double log = 0;
        for (int pick = 0; pick < choices.picks()[t]; pick++) {
            double most = Arrays.stream(utilities).skip(pick).max().orElseThrow();
            log += utilities[pick]
                    - most
                    - Math.log(Arrays.stream(utilities)
                            .skip(pick)
                            .map(u -> Math.exp(u - most))
                            .sum());
        }
        return settings.get(LIKELIHOOD) == Likelihood.TBER && log >= Math.log(0.5) ? 0 : log;
    }

    private double rating(Map<String, double[]> w, double[][] places, int t) {
        RatingTrials ratings = trials.ratings();
        int own = ratings.scales()[t];
        int shared = sizes.vocabulary().scales().sharedSlot(own);
        double[] p = {-1.2, 1.6, -0.7, -1.0};
        Arrays.setAll(
                p,
                i -> p[i]
                        + w.get("ratings")[4 * shared + i]
                        + (own == shared ? 0 : 0.2 * w.get("ratings")[4 * own + i]));
        double expected = reliability(w, ratings.pairs(), t)
                * (p[0] + Math.exp(p[1] - Math.exp(p[2]) * distance(w, places, ratings.pairs(), t)));
        return Math.log(Integrals.density(ratings.values()[t], expected, Math.exp(p[3]) + 0.05));
    }

    private double reliability(Map<String, double[]> w, ItemPairs pairs, int pair) {
        Noise stream = noise.at(Objective.CROWD_NOISE);
        return sizes.vocabulary().annotators().isEmpty()
                ? 1
                : 1
                        + 0.5
                                * Math.exp(draw(w, "spread", stream.at(0), 0))
                                * draw(w, "reliability", stream, pairs.annotators()[pair]);
    }

    private double distance(Map<String, double[]> w, double[][] places, ItemPairs pairs, int pair) {
        double[] a = places[pairs.first()[pair]];
        double[] b = places[pairs.second()[pair]];
        double sum = 0;
        for (int d = 0; d < h(); d++) {
            double gap = (a[d] - b[d]) * (a[d] - b[d]);
            double sa = Math.exp(a[h() + d]);
            double sb = Math.exp(b[h() + d]);
            sum += mask(w, pairs.masks()[pair], d)
                    * switch (settings.get(DIVERGENCE)) {
                        case SAMPLED, EUCLIDEAN -> gap;
                        case SYMMETRIC_KL -> ((sa * sa + gap) / (sb * sb) + (sb * sb + gap) / (sa * sa) - 2) / 4;
                        case ONE_WAY_KL -> Math.log(sb / sa) + (sa * sa + gap) / (2 * sb * sb) - 0.5;
                        case JENSEN_SHANNON -> Integrals.jensenShannon(a[d], sa, b[d], sb, 400);
                    };
        }
        return settings.get(SCALE) * (settings.get(LINK) == Link.ROOT ? Math.sqrt(sum + 0.001) : sum);
    }

    private double mask(Map<String, double[]> w, int slot, int d) {
        if (settings.get(VARIANT) != Variant.MASKED) {
            return 1;
        }
        Noise stream = noise.at(Objective.MASK_NOISE);
        List<Vocabulary.Cell> cells = sizes.vocabulary().cells();
        double b = cells.isEmpty()
                ? draw(w, "masks", stream, slot * h() + d)
                : draw(w, "masks", stream, cells.get(slot).question() * h() + d)
                        + 2 * draw(w, "groups", stream.at(0), slot * h() + d);
        return Math.exp(logSigmoid(b));
    }

    private double[] sample(double[] posterior, Noise stream, int row) {
        double[] z = new double[h()];
        Arrays.setAll(z, d -> posterior[d] + Math.exp(posterior[h() + d]) * normal(stream, row * h() + d));
        return z;
    }

    private double[] hidden(Map<String, double[]> w, String name, double[] x) {
        double[] h = x;
        for (int layer = 0; layer < settings.get(HIDDEN).size(); layer++) {
            h = Arrays.stream(dense(w, name + "." + layer, h))
                    .map(v -> settings.get(ACTIVATION) == Activation.TANH ? Math.tanh(v) : v * Math.exp(logSigmoid(v)))
                    .toArray();
        }
        return h;
    }

    private static double[] dense(Map<String, double[]> w, String name, double[] x) {
        double[] y = w.get(name + ".bias").clone();
        for (int i = 0; i < x.length * y.length; i++) {
            y[i % y.length] += x[i / y.length] * w.get(name + ".weights")[i];
        }
        return y;
    }

    private static double draw(Map<String, double[]> w, String name, Noise stream, int i) {
        return w.get(name + ".mean")[i] + Math.exp(w.get(name + ".logSd")[i]) * normal(stream, i);
    }

    private static double normal(Noise stream, int index) {
        try (Tape tape = new Tape(1)) {
            return tape.normal(1, index + 1, stream).toArray()[index];
        }
    }

    private static double kl(Map<String, double[]> w, String name) {
        return w.containsKey(name + ".mean") ? kl(w.get(name + ".mean"), w.get(name + ".logSd")) : 0;
    }

    private static double kl(double[] mean, double[] logSd) {
        double kl = 0;
        for (int i = 0; i < mean.length; i++) {
            kl += (mean[i] * mean[i] + Math.exp(2 * logSd[i]) - 1) / 2 - logSd[i];
        }
        return kl;
    }

    private static double logSigmoid(double x) {
        return Math.min(x, 0) - Math.log1p(Math.exp(-Math.abs(x)));
    }
}
