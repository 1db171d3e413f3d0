package dev.opbn.autograd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TapeTest {
    @Test
    void aStaleTensorThrows() {
        try (Tape tape = new Tape(1)) {
            Tensor x = tape.normal(2, 2, Noise.of(1));
            tape.reset();
            assertThatThrownBy(x::exp).isInstanceOf(IllegalStateException.class).hasMessageContaining("reset");
        }
    }

    @Test
    void misuseNamesItsCause() {
        try (Tape tape = new Tape(2);
                Tape other = new Tape(1)) {
            Tensor x = tape.use(Parameter.filled(2, 3, 1));
            assertThatThrownBy(() -> x.plus(x.columns(0, 2))).hasMessageContaining("2 x 3 and 2 x 2");
            assertThatThrownBy(() -> x.matmul(x)).hasMessageContaining("2 x 3 by 2 x 3");
            assertThatThrownBy(() -> x.plus(other.normal(2, 3, Noise.of(1)))).hasMessageContaining("another tape");
            assertThatThrownBy(() -> tape.backward(x)).hasMessageContaining("1 x 1");
            int[] lastIsBad = new int[20_000];
            lastIsBad[19_999] = 2;
            assertThatThrownBy(() -> x.rows(lastIsBad)).isInstanceOf(IndexOutOfBoundsException.class);
            tape.backward(x.sum());
            assertThatThrownBy(() -> tape.backward(x.sum())).hasMessageContaining("already");
        }
    }

    @Test
    void gradientsAddUpUntilClearedAndStopAtADetachedTensor() {
        Parameter p = Parameter.filled(1, 1, 3);
        try (Tape tape = new Tape(1)) {
            for (int pass = 0; pass < 2; pass++) {
                tape.reset();
                tape.backward(tape.use(p).times(tape.use(p).detached()));
            }
        }
        assertThat(p.gradient().get(0)).isEqualTo(6);
        p.clearGradient();
        assertThat(p.gradient().get(0)).isZero();
    }

    @Test
    void threadsDoNotChangeABit() {
        float[] alone = train(1);
        assertThat(train(2)).isEqualTo(alone);
        assertThat(train(6)).isEqualTo(alone);
    }

    /** The slope of the sum of P P in P_ij is the sum of row j and of column i. */
    @Test
    void aMatrixTimesItselfGetsBothTermsOfItsGradient() {
        Parameter p = Parameter.filled(256, 256, 1);
        try (Tape tape = new Tape(2)) {
            tape.backward(tape.use(p).matmul(tape.use(p)).sum());
        }
        assertThat(p.gradient().data).containsOnly(512);
    }

    @Test
    void normalDrawsHaveTheMomentsOfIndependentNormals() {
        try (Tape tape = new Tape(1)) {
            Tensor z = tape.normal(400, 500, Noise.of(3).at(0));
            assertThat(z.mean().scalar()).isCloseTo(0, within(0.01f));
            assertThat(z.square().mean().scalar()).isCloseTo(1, within(0.01f));
            assertThat(z.square().square().mean().scalar()).isCloseTo(3, within(0.08f));
            assertThat(z.columns(0, 499).times(z.columns(1, 500)).mean().scalar())
                    .isCloseTo(0, within(0.01f));
            assertThat(z.times(tape.normal(400, 500, Noise.of(3).at(1))).mean().scalar())
                    .isCloseTo(0, within(0.01f));
        }
    }

    @Test
    void integersCoverTheirRangeEvenly() {
        int[] counts = new int[7];
        IntStream.range(0, 70_000).forEach(i -> counts[Noise.of(1).integer(i, 7)]++);
        assertThat(IntStream.of(counts)).allSatisfy(count -> assertThat(count).isBetween(9_600, 10_400));
    }

    private static float[] train(int threads) {
        Dense first = new Dense(301, 203, Noise.of(1));
        Dense second = new Dense(203, 157, Noise.of(2));
        Optimizer optimizer = Optimizer.adam(
                List.of(
                        first.parameters().get(0),
                        first.parameters().get(1),
                        second.parameters().get(0),
                        second.parameters().get(1)),
                0.1);
        try (Tape tape = new Tape(threads)) {
            for (int step = 0; step < 3; step++) {
                tape.reset();
                Tensor x = tape.normal(211 + step, 301, Noise.of(step)).dropout(0.2f, Noise.of(5));
                Tensor y = second.apply(first.apply(x).tanh());
                tape.backward(y.softplus()
                        .rowSums()
                        .square()
                        .plus(y.silu().rowSums())
                        .mean()
                        .square());
                optimizer.step(tape, 0.01);
            }
        }
        return first.parameters().get(0).value().data;
    }
}
