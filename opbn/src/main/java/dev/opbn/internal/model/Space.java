package dev.opbn.internal.model;

import static dev.opbn.internal.model.Quantity.COEFFICIENTS;
import static dev.opbn.internal.model.Quantity.DEPARTURES;
import static dev.opbn.internal.model.Quantity.PLACES;

import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import java.util.function.Function;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;

/**
 * Where the items lie: a Gaussian process for each dimension, whose mean is the features' own geometry.
 *
 * <pre>
 * size_h = h^-decay, normalised
 * z      = (B (trust I + smooth W size) + sqrt(free^2 + smooth^2 unexplained) U size) / radius
 * </pre>
 *
 * B holds the items' kernel principal components. W is shared, so an answer about one item moves its look-alikes, and U
 * is each item's own. The radius makes the prior expect a squared distance of 1. With ids alone, only U size is left.
 */
final class Space implements Part {
    private static final FMatrixRMaj FIRST_ROW = FMatrixRMaj.wrap(2, 1, new float[] {1, 0});
    private static final FMatrixRMaj SECOND_ROW = FMatrixRMaj.wrap(2, 1, new float[] {0, 1});

    /** Keeps the root's gradient finite where an item has no freedom of its own. */
    private static final float LEAST_VARIANCE = 1e-8f;

    private final FMatrixRMaj basis;
    /** A column of ones, beside the part of each item's kernel that the landmarks leave unexplained. */
    private final FMatrixRMaj freedom;

    private final FMatrixRMaj minusLogRanks;
    private final FMatrixRMaj identity;
    final Layout.Block shared;
    final Layout.Block own;

    Space(Layout layout, FMatrixRMaj basis, FMatrixRMaj unexplained, int dimensions) {
        this.basis = basis;
        freedom = Hierarchy.freedom(unexplained);
        shared = layout.block(basis.numCols, dimensions);
        own = layout.block(basis.numRows, dimensions);
        identity = CommonOps_FDRM.identity(basis.numCols, dimensions);
        minusLogRanks = new FMatrixRMaj(1, dimensions);
        for (int h = 0; h < dimensions; h++) {
            minusLogRanks.set(h, (float) -StrictMath.log(h + 1));
        }
    }

    @Override
    public void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper) {
        Tape tape = parameters.tape();
        Tensor falling =
                tape.constant(minusLogRanks).times(hyper.apply(Prior.DECAY)).exp();
        Tensor size = falling.dividedBy(falling.square().sum().sqrt());
        Tensor u = own.in(parameters);
        if (basis.numCols == 0) {
            Tensor sd = size.times((float) Math.sqrt(0.5));
            world.put(DEPARTURES, tape.constant(FIRST_ROW).matmul(sd.square())).put(PLACES, u.times(sd));
            return;
        }
        Tensor trust = hyper.apply(Prior.TRUST);
        Tensor smooth = hyper.apply(Prior.SMOOTH);
        Tensor free = hyper.apply(Prior.FREE);
        Tensor radius = trust.square()
                .plus(smooth.square())
                .plus(free.square())
                .times(2)
                .sqrt();
        Tensor sd = size.dividedBy(radius);
        Tensor coefficients = shared.in(parameters)
                .times(sd.times(smooth))
                .plus(tape.constant(identity).times(trust.dividedBy(radius)));
        Tensor departures = tape.constant(FIRST_ROW)
                .times(free.square().plus(LEAST_VARIANCE))
                .plus(tape.constant(SECOND_ROW).times(smooth.square()))
                .matmul(sd.square());
        world.put(COEFFICIENTS, coefficients)
                .put(DEPARTURES, departures)
                .put(
                        PLACES,
                        tape.constant(basis)
                                .matmul(coefficients)
                                .plus(u.times(tape.constant(freedom)
                                        .matmul(departures)
                                        .sqrt())));
    }
}
