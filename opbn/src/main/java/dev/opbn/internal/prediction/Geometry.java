package dev.opbn.internal.prediction;

import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.DIVERGENCE;
import static dev.opbn.settings.Setting.MASK_BY;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.elbo.Divergences;
import dev.opbn.internal.elbo.Network;
import dev.opbn.internal.elbo.Triplets;
import dev.opbn.settings.Settings;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Distances for prediction: the formulas of training, with masks and reliabilities at their means and no sampling. */
public record Geometry(Network network, Settings settings, Vocabulary vocabulary) {
    private static final int PAIRS_AT_A_TIME = 2048;
    private static final double USED_SHARE = 0.95;
    private static final double MASKED_OUT = 0.2;

    /** Gives a range of some triplets. */
    public interface Pieces {
        Triplets range(int from, int to);
    }

    /** A question's number. Without masks all questions have one distance, so any name will do. */
    public int question(String name) {
        List<String> known = vocabulary.questions();
        int number = known.indexOf(name);
        if (number >= 0) {
            return number;
        }
        if (network.masks == null || (known.size() == 1 && name.equals(Judgments.DEFAULT_QUESTION))) {
            return 0;
        }
        String cause = name.equals(Judgments.DEFAULT_QUESTION)
                ? "No question is named"
                : "The model has no question \"" + name + "\"";
        throw new InputException(cause + ". Name one of its questions: " + String.join(", ", known) + ".");
    }

    public Answers read(Judgments judgments) {
        return new Answers(judgments, vocabulary, settings.get(MASK_BY), this::question);
    }

    /** The mask of a question, and of a group's slot or 0. */
    public float[] mask(int question, int group) {
        Triplets one = Triplets.ofSize(1);
        one.questions()[0] = question;
        one.groups()[0] = group;
        try (Tape tape = new Tape(1)) {
            Tensor mask = masks(tape, one);
            if (mask != null) {
                return mask.toArray();
            }
        }
        float[] ones = new float[settings.get(DIMENSIONS)];
        Arrays.fill(ones, 1);
        return ones;
    }

    public float[] margins(Places places, Answers answers) {
        return margins(places, answers.judgments().size(), answers::range);
    }

    public float[] margins(Places places, int count, Pieces triplets) {
        return inPieces(count, triplets, (tape, piece) -> {
            Tensor margins = network.distance.margins(places.on(tape), piece, masks(tape, piece));
            return network.crowd == null ? margins : margins.times(network.crowd.mean(tape, piece));
        });
    }

    /** The distances from one row to each of a range of rows. */
    public float[] distances(Places places, int row, int first, int count, int question) {
        Pieces pairs = (from, to) -> {
            Triplets piece = Triplets.ofSize(to - from);
            Arrays.fill(piece.anchors(), row);
            Arrays.setAll(piece.closer(), i -> first + from + i);
            Arrays.fill(piece.questions(), question);
            return piece;
        };
        return inPieces(
                count,
                pairs,
                (tape, piece) ->
                        network.distance.between(places.on(tape), piece.anchors(), piece.closer(), masks(tape, piece)));
    }

    /** Of the dimensions that are not masked out, the fewest that carry 95% of the divergence between random items. */
    public int[] dimensionsUsed(Places places, int question) {
        double[] shares = meanDivergences(places);
        float[] mask = mask(question, 0);
        double highest =
                IntStream.range(0, mask.length).mapToDouble(h -> mask[h]).max().orElse(0);
        Arrays.setAll(shares, h -> mask[h] < Math.min(MASKED_OUT, highest / 2) ? 0 : shares[h] * mask[h]);
        List<Integer> byShare = IntStream.range(0, shares.length)
                .boxed()
                .sorted(Comparator.comparingDouble(h -> -shares[h]))
                .toList();
        double wanted = USED_SHARE * Arrays.stream(shares).sum();
        int used = 0;
        for (double carried = 0; carried < wanted; used++) {
            carried += shares[byShare.get(used)];
        }
        return byShare.stream().limit(used).mapToInt(Integer::intValue).sorted().toArray();
    }

    private double[] meanDivergences(Places places) {
        int[] a = IntStream.range(0, PAIRS_AT_A_TIME)
                .map(i -> Noise.of(0).integer(i, places.size()))
                .toArray();
        int[] b = IntStream.range(0, PAIRS_AT_A_TIME)
                .map(i -> Noise.of(1).integer(i, places.size()))
                .toArray();
        double[] means = new double[places.dimensions()];
        try (Tape tape = new Tape(1)) {
            float[] d = Divergences.between(settings.get(DIVERGENCE), places.on(tape), a, b)
                    .toArray();
            for (int i = 0; i < d.length; i++) {
                means[i % means.length] += Math.max(0, d[i]) / (double) PAIRS_AT_A_TIME;
            }
        }
        return means;
    }

    private @Nullable Tensor masks(Tape tape, Triplets triplets) {
        return network.masks == null ? null : network.masks.mean(tape, triplets);
    }

    private static float[] inPieces(int size, Pieces pieces, BiFunction<Tape, Triplets, Tensor> column) {
        float[] all = new float[size];
        try (Tape tape = new Tape(1)) {
            for (int from = 0; from < size; from += PAIRS_AT_A_TIME) {
                int to = Math.min(size, from + PAIRS_AT_A_TIME);
                tape.reset();
                System.arraycopy(column.apply(tape, pieces.range(from, to)).value().data, 0, all, from, to - from);
            }
        }
        return all;
    }
}
