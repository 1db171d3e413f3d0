package dev.opbn.internal.elbo;

import static dev.opbn.settings.Setting.ACTIVATION;
import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DECODER;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.HIDDEN;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.SAMPLES;
import static dev.opbn.settings.Setting.SCALE;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.settings.Activation;
import dev.opbn.settings.Decoder;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Link;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.Arrays;
import java.util.Map;
import org.ejml.data.FMatrixRMaj;

/** The objective in plain loops over doubles. It shares only its noise with the code under test. */
record ReferenceElbo(
        Settings settings,
        Sizes sizes,
        int answers,
        FMatrixRMaj features,
        FMatrixRMaj observed,
        int[] rows,
        int[] items,
        Triplets triplets,
        Noise noise) {

    /** The corrected term sees the encoder at {@code frozen}, since it sends the encoder no gradient. */
    double at(Map<String, double[]> w, Map<String, double[]> frozen) {
        double[][] posterior = encode(w);
        double total = 0;
        for (int i = 0; i < items.length && settings.get(VARIANT) != Variant.METRIC; i++) {
            double[] row = posterior[items[i]];
            double kl = kl(Arrays.copyOf(row, h()), Arrays.copyOfRange(row, h(), 2 * h()));
            total += (settings.get(ITEM_WEIGHT) * reconstruction(w, row, i) - kl) / items.length;
        }
        double wt = settings.get(JUDGMENT_WEIGHT);
        total += wt * judgments(w, posterior);
        double sd = settings.get(CORRECTION_SD);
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
                - (kl(w, "masks") + kl(w, "groups") + timesCounted * (kl(w, "reliability") + kl(w, "spread")))
                        / sizes.items();
    }

    private int h() {
        return settings.get(DIMENSIONS);
    }

    /** Each row's means, then its log sds. */
    private double[][] encode(Map<String, double[]> w) {
        double[][] posterior = new double[rows.length][2 * h()];
        for (int r = 0; r < rows.length; r++) {
            int item = rows[r];
            double[] x = new double[sizes.features()];
            Arrays.setAll(x, i -> features.get(item, i));
            if (x.length > 0) {
                posterior[r] = dense(w, "encoder.out", hidden(w, "encoder", x));
            } else {
                Arrays.setAll(posterior[r], i -> w.get(i < h() ? "items.mean" : "items.logSd")[item * h() + i % h()]);
            }
        }
        return posterior;
    }

    private double reconstruction(Map<String, double[]> w, double[] posterior, int i) {
        double sum = 0;
        for (int l = 0; l < settings.get(SAMPLES) && sizes.features() > 0; l++) {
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
                places[r] = Arrays.copyOf(
                        sample(posterior[r], noise.at(Objective.ANSWER_NOISE).at(l), r), 2 * h());
            }
            for (int t = 0; t < triplets.size(); t++) {
                double[] anchor = places[triplets.anchors()[t]];
                double s = distance(w, t, anchor, places[triplets.farther()[t]])
                        - distance(w, t, anchor, places[triplets.closer()[t]]);
                if (sizes.annotators() > 0) {
                    Noise stream = noise.at(Objective.CROWD_NOISE);
                    double spread = 0.5 * Math.exp(draw(w, "spread", stream.at(0), 0));
                    s *= 1 + spread * draw(w, "reliability", stream, triplets.annotators()[t]);
                }
                sum += (settings.get(LIKELIHOOD) == Likelihood.TBER && s >= 0 ? 0 : logSigmoid(s)) / triplets.size();
            }
        }
        return sum / settings.get(SAMPLES);
    }

    private double distance(Map<String, double[]> w, int t, double[] a, double[] b) {
        double sum = 0;
        for (int d = 0; d < h(); d++) {
            double gap = (a[d] - b[d]) * (a[d] - b[d]);
            double sa = Math.exp(a[h() + d]);
            double sb = Math.exp(b[h() + d]);
            sum += mask(w, t, d)
                    * switch (settings.get(DIVERGENCE)) {
                        case SAMPLED, EUCLIDEAN -> gap;
                        case SYMMETRIC_KL -> ((sa * sa + gap) / (sb * sb) + (sb * sb + gap) / (sa * sa) - 2) / 4;
                        case ONE_WAY_KL -> Math.log(sb / sa) + (sa * sa + gap) / (2 * sb * sb) - 0.5;
                        case JENSEN_SHANNON -> Integrals.jensenShannon(a[d], sa, b[d], sb, 400);
                    };
        }
        return settings.get(SCALE) * (settings.get(LINK) == Link.ROOT ? Math.sqrt(sum + 0.001) : sum);
    }

    private double mask(Map<String, double[]> w, int t, int d) {
        if (settings.get(VARIANT) != Variant.MASKED) {
            return 1;
        }
        Noise stream = noise.at(Objective.MASK_NOISE);
        double b = draw(w, "masks", stream, triplets.questions()[t] * h() + d);
        if (sizes.groups() > 0) {
            b += 2
                    * draw(
                            w,
                            "groups",
                            stream.at(0),
                            (triplets.questions()[t] * (sizes.groups() + 1) + triplets.groups()[t]) * h() + d);
        }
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
