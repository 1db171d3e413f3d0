package dev.opbn.autograd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Both rules against their published formulas in double precision, on the loss x^2. */
class OptimizerTest {
    private static final int STEPS = 20;

    @Test
    void adamFollowsItsFormula() {
        double x = 2, mean = 0, square = 0;
        for (int t = 1; t <= STEPS; t++) {
            mean = 0.9 * mean + 0.1 * 2 * x;
            square = 0.999 * square + 0.001 * 4 * x * x;
            double change = mean / (1 - Math.pow(0.9, t)) / (Math.sqrt(square / (1 - Math.pow(0.999, t))) + 1e-8);
            x -= 0.01 * (change + 0.5 * x);
        }
        Parameter p = Parameter.filled(1, 19, 2);
        assertDescendsTo(x, p, Optimizer.adam(List.of(p), 0.5));
    }

    @Test
    void rmsPropFollowsItsFormula() {
        double x = 2, mean = 0, square = 0, velocity = 0;
        for (int t = 1; t <= STEPS; t++) {
            mean = 0.95 * mean + 0.05 * 2 * x;
            square = 0.95 * square + 0.05 * 4 * x * x;
            velocity = 0.9 * velocity - 0.01 * 2 * x / Math.sqrt(square - mean * mean + 1e-4);
            x += velocity - 0.01 * 0.5 * x;
        }
        Parameter p = Parameter.filled(1, 19, 2);
        assertDescendsTo(x, p, Optimizer.rmsProp(List.of(p), 0.5));
    }

    private static void assertDescendsTo(double expected, Parameter p, Optimizer optimizer) {
        try (Tape tape = new Tape(1)) {
            for (int t = 0; t < STEPS; t++) {
                tape.reset();
                tape.backward(tape.use(p).square().sum());
                optimizer.step(tape, 0.01);
            }
        }
        for (float value : p.value().data) {
            assertThat((double) value).isCloseTo(expected, within(1e-4));
        }
    }
}
