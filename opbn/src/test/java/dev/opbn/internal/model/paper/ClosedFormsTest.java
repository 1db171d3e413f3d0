package dev.opbn.internal.model.paper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.opbn.autograd.Tape;
import dev.opbn.settings.Divergence;
import org.ejml.data.FMatrixRMaj;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClosedFormsTest {
    /** Identical, near, far apart, and up to a hundredfold unequal in width, in both orders. */
    @ParameterizedTest
    @CsvSource({
        "0,1,0,1",
        "0.1,1,0,1.1",
        "0,1,2,1",
        "1,0.5,-1,0.7",
        "0,1,4,1",
        "-9,1,9,1",
        "0,0.1,0.5,1",
        "0,0.01,0,1",
        "0,0.01,1,1",
        "3,1,0,0.01",
        "0,3,2,1"
    })
    void matchNumericalIntegration(float meanA, float sdA, float meanB, float sdB) {
        try (Tape tape = new Tape(1)) {
            Gaussian pair = new Gaussian(
                    tape.constant(new FMatrixRMaj(2, 1, true, meanA, meanB)),
                    tape.constant(new FMatrixRMaj(2, 1, true, sdA, sdB)).log());
            double forth = Integrals.kl(meanA, sdA, meanB, sdB);
            double back = Integrals.kl(meanB, sdB, meanA, sdA);
            double toPrior = Integrals.kl(meanA, sdA, 0, 1);
            assertThat(between(Divergence.ONE_WAY_KL, pair)).isCloseTo(forth, within(1e-5 * (1 + forth)));
            assertThat(between(Divergence.SYMMETRIC_KL, pair))
                    .isCloseTo((forth + back) / 2, within(1e-5 * (1 + forth + back)));
            assertThat((double) pair.rows(new int[] {0}).klToPrior().scalar())
                    .isCloseTo(toPrior, within(1e-5 * (1 + toPrior)));
            assertThat(between(Divergence.JENSEN_SHANNON, pair))
                    .isCloseTo(Integrals.jensenShannon(meanA, sdA, meanB, sdB, 40_000), within(1e-3));
        }
    }

    private static double between(Divergence kind, Gaussian pair) {
        return Divergences.between(kind, pair, new int[] {0}, new int[] {1}).scalar();
    }
}
