package dev.opbn.internal.elbo;

import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.DROPOUT;
import static dev.opbn.settings.Setting.ITEM_WEIGHT;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.LIKELIHOOD;
import static dev.opbn.settings.Setting.SAMPLES;
import static dev.opbn.settings.Setting.VARIANT;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.settings.Divergence;
import dev.opbn.settings.Likelihood;
import dev.opbn.settings.Settings;
import dev.opbn.settings.Variant;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;

/**
 * What training maximises, for each of N items:
 *
 * <pre>
 * w_x E[log p(x | z)] - KL(q(z | x) || p(z)) + w_t E[log p(answer)] - KL(q(masks, reliabilities) || their priors) / N
 * </pre>
 */
public final class Objective {
    /** The streams of a step's noise. */
    public static final int DROPOUT_NOISE = 0, ITEM_NOISE = 1, ANSWER_NOISE = 2, MASK_NOISE = 3, CROWD_NOISE = 4;

    private static final FMatrixRMaj ZERO = new FMatrixRMaj(1, 1);

    private final Network network;
    private final Settings settings;
    private final float itemCount;
    private final float timesEachAnswerCounts;

    public Objective(Network network, Settings settings, int itemCount, long answerCount) {
        this.network = network;
        this.settings = settings;
        this.itemCount = (float) itemCount;
        int terms = network.corrections == null ? 1 : 2;
        timesEachAnswerCounts =
                (float) (terms * settings.get(JUDGMENT_WEIGHT) * itemCount / (double) Math.max(1, answerCount));
    }

    public Elbo estimate(Batch batch, Noise noise) {
        Tape tape = batch.features().tape();
        Tensor inputs = batch.features().dropout(settings.get(DROPOUT).floatValue(), noise.at(DROPOUT_NOISE));
        Posterior posterior = network.encoder.posterior(inputs, batch.rows());
        Posterior items = posterior.rows(batch.items());

        Tensor reconstruction = reconstruction(items, batch, noise.at(ITEM_NOISE));
        Tensor latentKl =
                settings.get(VARIANT) == Variant.METRIC ? tape.constant(ZERO) : perItem(items.klToPrior(), batch);
        Tensor judgments = judgments(posterior, batch.triplets(), noise);
        Tensor sharedKl = sharedKl(tape);

        float wx = settings.get(ITEM_WEIGHT).floatValue();
        float wt = settings.get(JUDGMENT_WEIGHT).floatValue();
        Tensor total = reconstruction
                .times(wx)
                .minus(latentKl)
                .plus(judgments.times(wt))
                .minus(sharedKl.times(1 / itemCount));

        Corrections corrections = network.corrections;
        if (corrections != null) {
            Tensor corrected = judgments(corrections.apply(posterior, batch.rows()), batch.triplets(), noise);
            total = total.plus(corrected.times(wt))
                    .minus(corrections.penalty(tape).times(1 / itemCount));
        }
        return new Elbo(total, reconstruction, latentKl, judgments, sharedKl);
    }

    private Tensor reconstruction(Posterior items, Batch batch, Noise noise) {
        FeatureDecoder decoder = network.decoder;
        if (decoder == null) {
            return batch.features().tape().constant(ZERO);
        }
        Tensor targets = batch.features().rows(batch.items());
        Tensor observed = batch.observed();
        return expectation(noise, draw -> {
            Tensor logDensity = decoder.logDensity(targets, items.sample(draw));
            return perItem((observed == null ? logDensity : logDensity.times(observed)).sum(), batch);
        });
    }

    private Tensor judgments(Posterior posterior, Triplets triplets, Noise noise) {
        Tape tape = posterior.mean().tape();
        if (triplets.size() == 0) {
            return tape.constant(ZERO);
        }
        Tensor masks = network.masks == null ? null : network.masks.sample(tape, triplets, noise.at(MASK_NOISE));
        Tensor reliability = network.crowd == null ? null : network.crowd.sample(tape, triplets, noise.at(CROWD_NOISE));
        Function<Posterior, Tensor> meanLogProbability = places -> {
            Tensor margins = network.distance.margins(places, triplets, masks);
            return logProbability(reliability == null ? margins : margins.times(reliability))
                    .mean();
        };
        return settings.get(DIVERGENCE) == Divergence.SAMPLED
                ? expectation(
                        noise.at(ANSWER_NOISE),
                        draw -> meanLogProbability.apply(posterior.movedTo(posterior.sample(draw))))
                : meanLogProbability.apply(posterior);
    }

    private Tensor logProbability(Tensor margins) {
        Tensor bernoulli = margins.logSigmoid();
        return settings.get(LIKELIHOOD) == Likelihood.TBER ? bernoulli.times(margins.isNegative()) : bernoulli;
    }

    private Tensor sharedKl(Tape tape) {
        Tensor kl = network.masks == null ? tape.constant(ZERO) : network.masks.klToPrior(tape);
        // The crowd's prior counts as often as an answer does, so that a reliability's sd stays honest.
        return network.crowd == null
                ? kl
                : kl.plus(network.crowd.klToPrior(tape).times(timesEachAnswerCounts));
    }

    /** The mean over L samples. */
    private Tensor expectation(Noise noise, Function<Noise, Tensor> sample) {
        int samples = settings.get(SAMPLES);
        Tensor sum = sample.apply(noise.at(0));
        for (int l = 1; l < samples; l++) {
            sum = sum.plus(sample.apply(noise.at(l)));
        }
        return sum.times(1f / samples);
    }

    private static Tensor perItem(Tensor sum, Batch batch) {
        return sum.times(1f / batch.items().length);
    }
}
