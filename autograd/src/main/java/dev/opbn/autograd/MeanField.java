package dev.opbn.autograd;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;

/** Independent Gaussians that are fitted to a posterior by climbing the ELBO. */
public final class MeanField {
    private static final float FIRST_LOG_SD = -2;

    private final Parameter mean;
    private final Parameter logSd;
    private final Optimizer optimizer;
    private final float mostLogSd;

    /**
     * Starts at these means, with small sds.
     *
     * @param mostSd a bound on the sds. Where the likelihood has symmetries and the data are few, the ELBO is highest at
     *     the prior itself, which predicts nothing; a bound below 1 rules that out
     */
    public MeanField(float[] start, double mostSd, Function<List<Parameter>, Optimizer> optimizer) {
        mean = new Parameter(new FMatrixRMaj(1, start.length, true, start));
        mostLogSd = (float) StrictMath.log(mostSd);
        logSd = Parameter.filled(1, start.length, Math.min(FIRST_LOG_SD, mostLogSd));
        this.optimizer = optimizer.apply(List.of(mean, logSd));
    }

    /** Takes a step on one draw, and gives the ELBO before it. None is taken if that is not finite. Resets the tape. */
    public float step(Tape tape, LogLikelihood likelihood, double rate, Noise noise) {
        tape.reset();
        return step(tape.use(mean), mostLogSd, likelihood, rate, noise);
    }

    /** Raises the negative means in a range to zero. After each step, that makes the climb a projected one. */
    public void rectify(int from, int to) {
        float[] means = mean.value().data;
        for (int i = from; i < to; i++) {
            means[i] = 0.5f * (means[i] + Math.abs(means[i]));
        }
    }

    /** A step for the sds alone, which only the prior's then bounds. With the means in place, nothing can collapse. */
    public float widen(Tape tape, LogLikelihood likelihood, double rate, Noise noise) {
        tape.reset();
        float[] means = means();
        float elbo = step(tape.constant(mean.value()), 0, likelihood, rate, noise);
        // The optimiser's momentum would move them even without a gradient.
        System.arraycopy(means, 0, mean.value().data, 0, means.length);
        return elbo;
    }

    private float step(Tensor mu, float bound, LogLikelihood likelihood, double rate, Noise noise) {
        Tape tape = mu.tape();
        Tensor logSigma = tape.use(logSd);
        Tensor elbo = likelihood.of(mu.perturbed(logSigma, noise)).minus(mu.klToStandardNormal(logSigma));
        float value = elbo.scalar();
        if (Float.isFinite(value)) {
            tape.backward(elbo.negated());
            optimizer.step(tape, rate);
            bound(logSd.value().data, bound);
        }
        return value;
    }

    /** Resets the tape. */
    public float[] draw(Tape tape, Noise noise) {
        tape.reset();
        return tape.constant(mean.value())
                .perturbed(tape.constant(logSd.value()), noise)
                .toArray();
    }

    /** One over each variance. Resets the tape. */
    public float[] precisions(Tape tape) {
        tape.reset();
        return tape.constant(logSd.value()).times(-2).exp().toArray();
    }

    public float[] means() {
        return mean.value().data.clone();
    }

    /** The live arrays that a fit goes on from. After filling them, call {@link #resumeAt}. */
    public List<float[]> state() {
        List<float[]> state = new ArrayList<>(List.of(mean.value().data, logSd.value().data));
        state.addAll(optimizer.state());
        return state;
    }

    public void resumeAt(long stepsTaken) {
        optimizer.resumeAt(stepsTaken);
    }

    private static void bound(float[] values, float most) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Math.min(values[i], most);
        }
    }
}
