package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Parameter;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.stats.LinearAlgebra;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.ResponseScales;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/**
 * A standardised rating is a falling function of the distance, plus noise:
 *
 * <pre>
 * y ~ N(reliability (offset + height exp(-decay D)), sd^2)
 * </pre>
 *
 * Each question has its own four numbers, and each person departs from them a little.
 */
public final class RatingLikelihood {
    /** The columns of the table. All but the offset are logs. */
    private static final int OFFSET = 0, HEIGHT = 1, DECAY = 2, SD = 3;

    /** Where the four start, and the centre of their prior. */
    private static final float[] USUAL = {-1.2f, 1.6f, -0.7f, -1.0f};

    private static final float QUESTION_SD = 1;
    private static final float PERSON_SD = 0.2f;

    /** Without a floor, ratings free of noise would earn unbounded density. */
    private static final float LEAST_SD = 0.05f;

    private final Parameter departures;
    private final int[] sharedSlots;
    private final FMatrixRMaj personalSds;

    /** The numbers of one scale that say how much a rating tells about a distance. */
    public record Falloff(double height, double decay, double sd) {
        public static final Falloff USUAL_ONE = of(column -> USUAL[column]);

        private static Falloff of(IntToDoubleFunction logs) {
            return new Falloff(
                    StrictMath.exp(logs.applyAsDouble(HEIGHT)),
                    StrictMath.exp(logs.applyAsDouble(DECAY)),
                    StrictMath.exp(logs.applyAsDouble(SD)) + LEAST_SD);
        }

        /** The Fisher information of a rating with this weight about the mean of a distance that has this variance. */
        public double information(double distance, double variance, double weight) {
            double slope = height * decay * StrictMath.exp(-decay * distance);
            return slope * slope / (sd * sd / weight + slope * slope * variance);
        }
    }

    RatingLikelihood(Weights weights, ResponseScales scales) {
        departures = weights.table("ratings", Axis.RATING_SCALES, scales.size(), USUAL.length, 0, 0);
        sharedSlots = IntStream.range(0, scales.size()).map(scales::sharedSlot).toArray();
        personalSds = new FMatrixRMaj(scales.size(), 1);
        IntStream.range(0, scales.size())
                .filter(slot -> sharedSlots[slot] != slot)
                .forEach(slot -> personalSds.set(slot, PERSON_SD));
    }

    Tensor expected(Tensor distances, Reliabilities reliabilities, RatingTrials ratings) {
        Tape tape = distances.tape();
        Tensor offset = bySlot(tape, OFFSET).rows(ratings.scales());
        Tensor height = bySlot(tape, HEIGHT).exp().rows(ratings.scales());
        Tensor decay = bySlot(tape, DECAY).exp().rows(ratings.scales());
        return reliabilities.weigh(
                offset.plus(height.times(decay.times(distances).negated().exp())), ratings.pairs());
    }

    /** Each slot's sd. */
    FMatrixRMaj noise() {
        try (Tape tape = new Tape(1)) {
            return bySlot(tape, SD).exp().plus(LEAST_SD).value();
        }
    }

    /** A noise that is learned from the first step explains the ratings away, so early on it is held. */
    Tensor logDensity(Tensor expected, RatingTrials ratings, boolean holdNoise) {
        Tensor sd = bySlot(expected.tape(), SD).exp().plus(LEAST_SD).rows(ratings.scales());
        return logDensity(expected, holdNoise ? sd.detached() : sd, ratings);
    }

    /** A column with each rating's log density. */
    public static Tensor logDensity(Tensor expected, Tensor sd, RatingTrials ratings) {
        return expected.tape().constant(LinearAlgebra.column(ratings.values())).normalLogDensity(expected, sd);
    }

    /** The negative log prior, less its constant. */
    Tensor penalty(Tape tape) {
        return tape.use(departures).square().sum().times(0.5f);
    }

    private Tensor bySlot(Tape tape, int column) {
        Tensor departure = tape.use(departures).columns(column, column + 1);
        return departure
                .rows(sharedSlots)
                .times(QUESTION_SD)
                .plus(departure.times(tape.constant(personalSds)))
                .plus(USUAL[column]);
    }
}
