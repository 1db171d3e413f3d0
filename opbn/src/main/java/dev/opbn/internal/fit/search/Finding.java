package dev.opbn.internal.fit.search;

import dev.opbn.internal.predict.Forecast;
import org.ejml.data.FMatrixRMaj;

/**
 * What a validation fit made of its fold at one stop.
 *
 * @param swapped the answers of {@code unseen}, with each held-out item at the place of another
 * @param explained the share of the held-out items' variance that decoding explains, or NaN
 * @param axes how well each number of principal axes did, as {@link dev.opbn.internal.predict.NeededDimensions#tally} counts it
 */
public record Finding(Forecast seen, Forecast unseen, Forecast swapped, float explained, FMatrixRMaj axes) {}
