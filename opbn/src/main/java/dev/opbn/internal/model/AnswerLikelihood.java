package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.CURVES;
import static dev.opbn.internal.model.Quantity.LAPSE;
import static dev.opbn.internal.model.Quantity.MASKS;
import static dev.opbn.internal.model.Quantity.PLACES;
import static dev.opbn.internal.model.Quantity.RELIABILITIES;
import static dev.opbn.internal.model.Quantity.VIEWS;
import static dev.opbn.internal.model.Quantity.WEIGHTS;

import dev.opbn.autograd.Tensor;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.ChoiceTrials;
import java.util.Arrays;

/**
 * The probability of some answers in one world. Training and prediction both use it.
 *
 * <pre>
 * p(choice) = lapse chance + (1 - lapse) PlackettLuce(-reliability D)
 * rating    ~ N(reliability (offset + height exp(-decay D)), noise^2)
 * </pre>
 *
 * D is measured where the person sees the items, under the question's mask and the person's weights.
 */
public final class AnswerLikelihood {
    private static final int OFFSET = 0, HEIGHT = 1, DECAY = 2, NOISE = 3;

    private final World world;
    private final Design design;
    private final Dissimilarity dissimilarity;
    private final Tensor distances;

    public AnswerLikelihood(World world, Design design, Dissimilarity dissimilarity) {
        this.world = world;
        this.design = design;
        this.dissimilarity = dissimilarity;
        Tensor seen = world.has(VIEWS)
                ? world.get(PLACES).rows(design.seats.items()).plus(world.get(VIEWS))
                : world.get(PLACES);
        Tensor masks = world.has(WEIGHTS)
                ? world.get(MASKS)
                        .rows(design.maskOfLens)
                        .times(world.get(WEIGHTS).rows(design.personOfLens))
                : world.get(MASKS);
        distances = dissimilarity.between(world, seen, masks, design.pairs);
    }

    /** The log likelihood of all the answers. */
    public Tensor total() {
        if (design.ratings.size() == 0) {
            return weighted(logProbabilities(), design.choices.weights());
        }
        Tensor ofRatings = weighted(logDensities(), design.ratings.weights());
        return design.choices.size() == 0
                ? ofRatings
                : ofRatings.plus(weighted(logProbabilities(), design.choices.weights()));
    }

    /** For each pair of the choices, how much it draws the person. */
    public Tensor utilities() {
        Tensor utilities = distances.rows(design.options).negated();
        return world.has(RELIABILITIES)
                ? utilities.times(choosersReliabilities().repeated(design.choices.starts()))
                : utilities;
    }

    /** For each choice. */
    public Tensor logProbabilities() {
        ChoiceTrials choices = design.choices;
        if (world.has(LAPSE) && design.closer.length > 0) {
            return ofTwo(world.get(LAPSE));
        }
        Tensor attentive = utilities().plackettLuce(choices.starts(), choices.picks());
        if (!world.has(LAPSE)) {
            return attentive;
        }
        // In logs, since a long ranking's probability is below the least float.
        Tensor lapse = world.get(LAPSE);
        Tensor guessing = column(design.logChances).plus(lapse.log());
        return attentive
                .plus(lapse.negated().plus(1).log())
                .minus(guessing)
                .softplus()
                .plus(guessing);
    }

    /** For each pair of the choices, the probability that it is picked first. */
    public Tensor firstPicks() {
        int[] starts = design.choices.starts();
        int[] once = new int[design.choices.size()];
        Arrays.fill(once, 1);
        Tensor utilities = utilities();
        Tensor logTotals =
                utilities.rows(Arrays.copyOf(starts, once.length)).minus(utilities.plackettLuce(starts, once));
        Tensor attentive = utilities.minus(logTotals.repeated(starts)).exp();
        Tensor guessing = utilities.times(0).plackettLuce(starts, once).exp().repeated(starts);
        return world.has(LAPSE) ? attentive.plus(guessing.minus(attentive).times(world.get(LAPSE))) : attentive;
    }

    /** Between two pairs, Plackett-Luce is the paper's Bernoulli. */
    private Tensor ofTwo(Tensor lapse) {
        Tensor gap = distances.rows(design.farther).minus(distances.rows(design.closer));
        Tensor margin = world.has(RELIABILITIES) ? gap.times(choosersReliabilities()) : gap;
        return margin.sigmoid()
                .times(lapse.negated().plus(1))
                .plus(lapse.times(0.5f))
                .log();
    }

    /** For each rating, the D of its pair. */
    public Tensor ratedDistances() {
        return distances.rows(design.rated);
    }

    /** For each rating, standardised. */
    public Tensor expectedRatings() {
        Tensor closeness = dissimilarity.closeness(world, ratedDistances(), byRating(curve(DECAY)));
        return closeness.times(byRating(reliable(curve(HEIGHT)))).plus(byRating(reliable(curve(OFFSET))));
    }

    /** For each rating, the sd around its expected value. */
    public Tensor noise() {
        return byRating(curve(NOISE));
    }

    /** For each rating, less a constant. */
    private Tensor logDensities() {
        Tensor residuals = expectedRatings().minus(column(design.ratings.values()));
        return residuals
                .square()
                .times(byRating(curve(NOISE).square().reciprocal().times(-0.5f)))
                .minus(byRating(curve(NOISE).log()));
    }

    private Tensor choosersReliabilities() {
        return world.get(RELIABILITIES).rows(design.choosers.people()).repeated(design.choosers.starts());
    }

    /** One of the curves' numbers, for each run of ratings. */
    private Tensor curve(int column) {
        return world.get(CURVES).columns(column, column + 1).rows(design.raters.scales());
    }

    private Tensor reliable(Tensor byRun) {
        return world.has(RELIABILITIES) ? byRun.times(world.get(RELIABILITIES).rows(design.raters.people())) : byRun;
    }

    private Tensor byRating(Tensor byRun) {
        return byRun.repeated(design.raters.starts());
    }

    private Tensor weighted(Tensor byTrial, float[] weights) {
        return byTrial.times(column(weights)).sum();
    }

    private Tensor column(float[] values) {
        return distances.tape().constant(LinearAlgebra.column(values));
    }
}
