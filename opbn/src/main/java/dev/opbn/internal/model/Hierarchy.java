package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.FLOOR;
import static dev.opbn.internal.model.Quantity.HYPERPARAMETERS;
import static dev.opbn.internal.model.Quantity.LAPSE;
import static dev.opbn.internal.model.Quantity.POWER;
import static dev.opbn.internal.model.Quantity.SCALE;

import dev.opbn.autograd.MeanField;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.trials.Vocabulary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * The whole prior, as a function from one row of standard normal parameters to a {@link World}. This is the one place
 * that decides which parts a study calls for.
 */
public final class Hierarchy {
    /** At a power of 1/2, D is a distance, and at 1 it is a squared one. */
    private static final float MOST_POWER = 1.25f;

    /** Added to a squared distance, so that identical items have a gradient. */
    private static final FMatrixRMaj SQUARED_FLOOR = FMatrixRMaj.wrap(1, 1, new float[] {0.01f});

    /**
     * Choices start with the items close together. Ratings of such items would all be far too high, and throw them apart
     * at random; they also need every dimension to be roomy, or clusters are caught on the wrong side of each other.
     */
    private static final float FIRST_SPREAD = 0.1f, FIRST_RATED_SPREAD = 0.7f, FIRST_RATED_DECAY = -3;

    /** A rating curve can bend until a snake fits as well as a plane, so under ratings the dimensions shrink less freely. */
    private static final float RATED_DECAY = 0.4f, RATED_DECAY_LOG_SD = 0.25f;

    private final Layout layout = new Layout();
    private final Layout.Block hyperparameters = layout.block(1, Prior.values().length);
    private final FMatrixRMaj medians = new FMatrixRMaj(1, Prior.values().length);
    private final FMatrixRMaj logSds = medians.createLike();
    private final boolean scaleIsFixed;
    private final boolean weightsAreParameters;
    private final float firstSpread;
    private final Space space;

    /** 1 for each parameter that is learned from the first step. */
    private final FMatrixRMaj isEarly;

    private final FMatrixRMaj held;

    /** 0 for each parameter of a view. */
    private final FMatrixRMaj isShared;

    private final boolean hasViews;

    private final List<Part> parts = new ArrayList<>();

    /**
     * What a prior is built for.
     *
     * @param basis each item's kernel components; no columns with ids alone
     * @param unexplained the part of each item's kernel that those leave out
     * @param fixed the hyperparameters that are given. A slope here is the scale itself, whatever the power
     */
    public record Shape(
            FMatrixRMaj basis,
            FMatrixRMaj unexplained,
            int dimensions,
            boolean sparse,
            Vocabulary vocabulary,
            Individuality individuality,
            Seats seats,
            Map<Prior, Double> fixed) {}

    public Hierarchy(Shape shape) {
        for (Prior prior : Prior.values()) {
            Double given = shape.fixed.get(prior);
            medians.set(prior.column(), given == null ? prior.median : given.floatValue());
            logSds.set(prior.column(), given == null ? prior.logSd : 0);
        }
        scaleIsFixed = shape.fixed.containsKey(Prior.SLOPE);
        weightsAreParameters = shape.sparse && shape.basis.numCols == 0;
        Vocabulary vocabulary = shape.vocabulary;
        space = new Space(layout, shape.basis, shape.unexplained, shape.dimensions);
        parts.add(space);
        parts.add(new Subspaces(layout, vocabulary, shape.dimensions));
        int people = layout.size();
        if (!vocabulary.annotators().isEmpty()) {
            parts.add(new People(layout, shape));
        }
        // The views are the last of the people's parameters.
        int views = layout.size() - shape.seats.size() * shape.dimensions;
        int curves = layout.size();
        boolean rated = vocabulary.scales().size() > 0;
        if (rated) {
            parts.add(new RatingScales(layout, vocabulary.scales()));
        }
        if (rated && !shape.sparse) {
            medians.set(Prior.DECAY.column(), RATED_DECAY);
            logSds.set(Prior.DECAY.column(), RATED_DECAY_LOG_SD);
        }
        if (shape.sparse) {
            parts.add(new SparseSpace(shape.dimensions));
        }
        firstSpread = rated && !shape.sparse ? FIRST_RATED_SPREAD : FIRST_SPREAD;
        hasViews = views < curves;
        isShared = new FMatrixRMaj(1, layout.size());
        isShared.fill(1);
        Arrays.fill(isShared.data, views, curves, 0);
        isEarly = isShared.createLike();
        // People who rated blocks of their own could each bend to fit places that are not yet in.
        Arrays.fill(isEarly.data, hyperparameters.end(), rated ? people : views, 1);
        held = isEarly.createLike();
        held.set(Prior.DECAY.column(), rated ? FIRST_RATED_DECAY : 0);
    }

    public World world(Tensor parameters) {
        Tape tape = parameters.tape();
        Tensor all = hyperparameters
                .in(parameters)
                .times(tape.constant(logSds))
                .exp()
                .times(tape.constant(medians));
        Function<Prior, Tensor> hyper = prior -> all.slice(prior.column(), 1, 1);
        Tensor power = share(hyper.apply(Prior.POWER_ODDS)).times(MOST_POWER);
        Tensor slope = hyper.apply(Prior.SLOPE);
        World world = new World()
                .put(HYPERPARAMETERS, all)
                .put(POWER, power)
                // The slope of D at a distance of 1 then stays the same as the power changes.
                .put(SCALE, scaleIsFixed ? slope : slope.dividedBy(power.times(2)))
                .put(FLOOR, tape.constant(SQUARED_FLOOR))
                .put(LAPSE, share(hyper.apply(Prior.LAPSE_ODDS)));
        parts.forEach(part -> part.describe(world, parameters, hyper));
        return world;
    }

    /**
     * The parameters, with those of the hyperparameters and the rating curves held where they start. Free from the first
     * step, they would explain the answers away as noise, or shrink dimensions that have not yet found their use.
     */
    public Tensor withSettingsHeld(Tensor parameters) {
        Tape tape = parameters.tape();
        return parameters.times(tape.constant(isEarly)).plus(tape.constant(held));
    }

    /** The parameters, with no views. Gaussians that are too narrow would explain each answer by its person's view. */
    public Tensor withoutViews(Tensor parameters) {
        return hasViews ? parameters.times(parameters.tape().constant(isShared)) : parameters;
    }

    /** Below zero, a sparse weight has no gradient and would be lost for good. With ids alone it can be kept from there. */
    public void project(MeanField gaussians) {
        if (weightsAreParameters) {
            gaussians.rectify(space.own.first(), space.own.end());
        }
    }

    /** The number of parameters. */
    public int size() {
        return layout.size();
    }

    /** Parameters to start from. Resets the tape. */
    public float[] start(Tape tape, Noise noise) {
        tape.reset();
        int first = space.shared.first();
        float[] spread = tape.normal(1, space.own.end() - first, noise)
                .times(firstSpread)
                .toArray();
        float[] start = new float[size()];
        System.arraycopy(spread, 0, start, first, spread.length);
        return start;
    }

    /** Parameters at which items without features lie as in this table, whose columns have a variance of 1. */
    public float[] start(FMatrixRMaj standardised) {
        float[] start = new float[size()];
        System.arraycopy(standardised.data, 0, start, space.own.first(), standardised.getNumElements());
        return start;
    }

    /** The value of {@link Prior#POWER_ODDS} that gives this power. */
    public static double oddsOfPower(double power) {
        return power / (MOST_POWER - power);
    }

    /** The matrix that turns a draw's {@link Quantity#DEPARTURES} into the variance of each item's own departure. */
    public static FMatrixRMaj freedom(FMatrixRMaj unexplained) {
        FMatrixRMaj ones = unexplained.createLike();
        ones.fill(1);
        return CommonOps_FDRM.concatColumnsMulti(ones, unexplained);
    }

    private static Tensor share(Tensor odds) {
        return odds.dividedBy(odds.plus(1));
    }
}
