package dev.opbn.internal.fit;

import dev.opbn.autograd.Convergence;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.trials.Vocabulary;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** How well chains agree. Coordinates turn freely and so never do, which is why this looks at distances. */
public final class Mixing {
    private static final int PAIRS = 200;

    private Mixing() {}

    /** The mean split R-hat of some distances, each as a share of their mean in its draw. Resets the tape. */
    public static double rHat(List<Chain> chains, Tape tape) {
        Joint joint = chains.get(0).joint();
        int items = joint.judged().length;
        Vocabulary vocabulary = joint.data().vocabulary();
        Noise noise = Noise.of(0);
        int[] first = IntStream.range(0, PAIRS)
                .map(pair -> noise.integer(pair, items))
                .toArray();
        int[] second = IntStream.range(0, PAIRS)
                .map(pair -> (first[pair] + 1 + noise.integer(PAIRS + pair, items - 1)) % items)
                .toArray();
        int[] masks = IntStream.range(0, PAIRS)
                .map(pair -> pair % vocabulary.maskSlots())
                .toArray();
        Function<Draw, float[]> shares = draw -> {
            tape.reset();
            Tensor distances = tape.constant(draw.get(Quantity.PLACES))
                    .squaredDistances(first, second, tape.constant(draw.get(Quantity.MASKS)), masks)
                    .sqrt();
            return distances.dividedBy(distances.mean()).toArray();
        };
        List<List<float[]>> byChain = chains.stream()
                .map(chain -> chain.draws(tape).stream().map(shares).toList())
                .toList();
        return IntStream.range(0, PAIRS)
                .mapToDouble(pair -> Convergence.rHat(byChain.stream()
                        .map(draws ->
                                draws.stream().mapToDouble(draw -> draw[pair]).toArray())
                        .toList()))
                .average()
                .orElseThrow();
    }
}
