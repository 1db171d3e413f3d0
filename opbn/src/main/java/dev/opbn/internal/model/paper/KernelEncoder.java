package dev.opbn.internal.model.paper;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * A Gaussian process for each dimension, whose prior mean is the features' own geometry:
 *
 * <pre>
 * z = B (trust I + sd W) + s U,    W, U ~ N(0, 1),    s^2 = correctionSd^2 + sd^2 unexplained
 * </pre>
 *
 * B holds the items' kernel principal components, so before any answer, z is the leading ones. W is shared, so an answer
 * about one item moves its look-alikes. U is each item's own.
 */
final class KernelEncoder implements Encoder {
    /** Keeps the root's gradient finite where an item has no freedom of its own. */
    private static final float LEAST_VARIANCE = 1e-8f;

    private final GaussianTable shared;
    private final GaussianTable own;
    private final FMatrixRMaj priorMean;
    private final FMatrixRMaj ones;
    private final float sd;
    private final float correctionSd;

    KernelEncoder(Weights weights, Architecture architecture, Sizes sizes) {
        int dimensions = architecture.dimensions();
        shared = GaussianTable.of(weights, "kernel.shared", Axis.FIXED, sizes.inputs(), dimensions, 0.1f);
        own = GaussianTable.of(weights, "kernel.own", Axis.ITEMS, sizes.items(), dimensions, 0);
        priorMean = CommonOps_FDRM.identity(sizes.inputs(), dimensions);
        CommonOps_FDRM.scale(architecture.kernelPrior().trust(), priorMean);
        ones = new FMatrixRMaj(1, dimensions);
        ones.fill(1);
        sd = architecture.kernelPrior().sd();
        correctionSd = architecture.correctionSd();
    }

    @Override
    public Posterior posterior(EncoderInput input, ItemRows rows) {
        return new Latents(input, own.on(input.values().tape()).rows(rows));
    }

    @Override
    public Posterior predictive(EncoderInput input) {
        Tensor zeros =
                input.values().tape().constant(new FMatrixRMaj(input.values().rowCount(), ones.numCols));
        return new Latents(input, new Gaussian(zeros, zeros));
    }

    @Override
    public Tensor klPerItem(Posterior posterior, Batch batch, int itemCount) {
        return shared.on(batch.tape())
                .klToPrior()
                .plus(own.on(batch.tape()).klToPrior())
                .times(1f / itemCount);
    }

    private final class Latents implements Posterior {
        private final Tensor basis;
        private final Gaussian w;
        private final Gaussian u;
        private final Tensor s;

        Latents(EncoderInput input, Gaussian u) {
            Tape tape = input.values().tape();
            this.u = u;
            basis = input.values();
            w = shared.on(tape);
            s = input.unexplained()
                    .times(sd * sd)
                    .plus(correctionSd * correctionSd + LEAST_VARIANCE)
                    .sqrt()
                    .matmul(tape.constant(ones));
        }

        @Override
        public Tensor mean() {
            return at(w.mean(), u.mean());
        }

        @Override
        public Tensor sample(Noise noise) {
            return at(w.sample(noise), u.sample(noise.at(0)));
        }

        @Override
        public Tensor logSd() {
            Tensor variance = basis.square()
                    .matmul(w.variance())
                    .times(sd * sd)
                    .plus(s.square().times(u.variance()));
            return variance.log().times(0.5f);
        }

        private Tensor at(Tensor wValue, Tensor uValue) {
            return basis.matmul(basis.tape().constant(priorMean).plus(wValue.times(sd)))
                    .plus(s.times(uValue));
        }
    }
}
