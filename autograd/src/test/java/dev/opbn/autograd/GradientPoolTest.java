package dev.opbn.autograd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GradientPoolTest {
    @Test
    void aLongChainOfOpsSharesTwoArraysForItsGradients() {
        Parameter p = Parameter.filled(30, 40, 1);
        Set<float[]> arrays = Collections.newSetFromMap(new IdentityHashMap<>());
        try (Tape tape = new Tape(1)) {
            Tensor x = tape.use(p);
            for (int i = 0; i < 10; i++) {
                x = doubled(x, arrays);
            }
            tape.backward(x.sum());
        }
        assertThat(arrays).hasSize(2);
        assertThat(p.gradient().data).hasSize(1200).containsOnly(1024);
    }

    private static Tensor doubled(Tensor x, Set<float[]> seen) {
        Tensor y = x.tape().result(x.rowCount(), x.columnCount(), x);
        for (int i = 0; i < x.size(); i++) {
            y.data()[i] = 2 * x.data()[i];
        }
        return y.onBackward(g -> {
            seen.add(g);
            for (int i = 0; i < x.size(); i++) {
                x.gradient().data[i] += 2 * g[i];
            }
        });
    }
}
