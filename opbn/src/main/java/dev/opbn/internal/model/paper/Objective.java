package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * What training maximises, for each of N items. It is the weighted sum of the terms that the model's parts give:
 *
 * <pre>
 * w_x E[log p(x | z)] - KL(q(z | x) || p(z)) + w_t E[log p(answer)] - KL(q(masks, reliabilities) || their priors) / N
 * </pre>
 */
public final class Objective {
    /** The streams of a step's noise. */
    public static final int DROPOUT_NOISE = 0, ITEM_NOISE = 1, ANSWER_NOISE = 2, MASK_NOISE = 3, CROWD_NOISE = 4;

    private final BeliefNetwork network;
    private final Weighting weighting;
    private final ChoiceLikelihood choices;
    private final List<Part> parts = new ArrayList<>();

    /**
     * How the terms are weighed and estimated.
     *
     * @param items w_x
     * @param answers w_t
     * @param samples the draws of each latent in a step
     * @param dropout the share of the encoder's inputs that a step drops
     */
    public record Weighting(float items, float answers, int samples, float dropout) {}

    private record Step(Batch batch, Posterior latents, Noise noise) {
        Tape tape() {
            return batch.tape();
        }
    }

    private record Part(Term term, float weight, Function<Step, Tensor> estimate) {}

    public Objective(BeliefNetwork network, Weighting weighting, int itemCount, double answerCount) {
        this.network = network;
        this.weighting = weighting;
        Architecture architecture = network.architecture();
        choices = architecture.truncated() ? ChoiceLikelihood.TRUNCATED : ChoiceLikelihood.PLAIN;
        float onceInAll = 1f / itemCount;
        // Priors on people count as often as an answer does, so that a reliability's sd stays honest.
        float asAnAnswer =
                (float) ((network.corrections().isPresent() ? 2 : 1) * weighting.answers() / Math.max(1, answerCount));

        if (network.decoder().orElse(null) instanceof FeatureDecoder.Generative decoder) {
            add(Term.RECONSTRUCTION, weighting.items(), step -> reconstruction(decoder, step));
        }
        if (architecture.generative()) {
            add(Term.LATENT_KL, -1, step -> network.encoder().klPerItem(step.latents, step.batch, itemCount));
        }
        if (architecture.judged()) {
            add(Term.ANSWERS, weighting.answers(), step -> answers(step.latents, step));
        }
        network.corrections().ifPresent(corrections -> {
            add(
                    Term.CORRECTED_ANSWERS,
                    weighting.answers(),
                    step -> answers(corrections.apply(step.latents, step.batch.rows()), step));
            add(Term.CORRECTION_PENALTY, -onceInAll, step -> corrections.penalty(step.tape()));
        });
        if (network.masks() instanceof LearnedMasks masks) {
            add(Term.MASK_KL, -onceInAll, step -> masks.klToPrior(step.tape()));
        }
        network.crowd().ifPresent(crowd -> add(Term.CROWD_KL, -asAnAnswer, step -> crowd.klToPrior(step.tape())));
        network.ratings()
                .ifPresent(ratings -> add(Term.RATING_PENALTY, -asAnAnswer, step -> ratings.penalty(step.tape())));
    }

    private void add(Term term, float weight, Function<Step, Tensor> estimate) {
        parts.add(new Part(term, weight, estimate));
    }

    public Elbo estimate(Batch batch, Noise noise) {
        EncoderInput input = batch.input().withDropout(weighting.dropout(), noise.at(DROPOUT_NOISE));
        Step step = new Step(batch, network.encoder().posterior(input, batch.rows()), noise);
        Map<Term, Tensor> terms = new EnumMap<>(Term.class);
        List<Tensor> weighted = new ArrayList<>();
        for (Part part : parts) {
            Tensor value = part.estimate.apply(step);
            terms.put(part.term, value);
            weighted.add(value.times(part.weight));
        }
        return new Elbo(sum(weighted), terms);
    }

    private Tensor reconstruction(FeatureDecoder.Generative decoder, Step step) {
        Batch batch = step.batch;
        Gaussian items = step.latents.marginals().rows(batch.items());
        Tensor observed = batch.observed();
        return expectation(weighting.samples(), step.noise.at(ITEM_NOISE), draw -> {
            Tensor logDensity = decoder.logDensity(batch.targets(), items.sample(draw));
            return (observed == null ? logDensity : logDensity.times(observed))
                    .sum()
                    .times(1f / batch.items().length);
        });
    }

    private Tensor answers(Posterior latents, Step step) {
        Tensor masks = network.masks().sample(step.tape(), step.noise.at(MASK_NOISE));
        Reliabilities reliabilities = network.crowd()
                .map(crowd -> crowd.sample(step.tape(), step.noise.at(CROWD_NOISE)))
                .orElse(Reliabilities.TYPICAL);
        Metric metric = network.metric();
        return expectation(
                metric.isSampled() ? weighting.samples() : 1,
                step.noise.at(ANSWER_NOISE),
                draw -> meanLogProbability(metric.drawn(latents, masks, draw), reliabilities, step.batch));
    }

    private Tensor meanLogProbability(Metric.PairDistances distances, Reliabilities reliabilities, Batch batch) {
        List<Tensor> sums = new ArrayList<>();
        ChoiceTrials chosen = batch.choices();
        if (chosen.size() > 0) {
            Tensor utilities = ChoiceLikelihood.utilities(distances.of(chosen.pairs()), reliabilities, chosen);
            sums.add(weightedSum(choices.logProbability(utilities, chosen), chosen));
        }
        RatingTrials rated = batch.ratings();
        if (rated.size() > 0) {
            RatingLikelihood ratings = network.ratings().orElseThrow();
            Tensor expected = ratings.expected(distances.of(rated.pairs()), reliabilities, rated);
            sums.add(weightedSum(ratings.logDensity(expected, rated, batch.early()), rated));
        }
        return sum(sums);
    }

    public static Tensor weightedSum(Tensor byTrial, Trials trials) {
        return byTrial.times(byTrial.tape().constant(LinearAlgebra.column(trials.weights())))
                .sum();
    }

    private static Tensor expectation(int samples, Noise noise, Function<Noise, Tensor> sample) {
        List<Tensor> draws = new ArrayList<>();
        for (int l = 0; l < samples; l++) {
            draws.add(sample.apply(noise.at(l)));
        }
        return sum(draws).times(1f / samples);
    }

    private static Tensor sum(List<Tensor> addends) {
        Tensor sum = addends.get(0);
        for (int i = 1; i < addends.size(); i++) {
            sum = sum.plus(addends.get(i));
        }
        return sum;
    }
}
