package dev.opbn.internal.predict;

import dev.opbn.analysis.Person;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.datasets.Judgments;
import dev.opbn.evaluation.Annotator;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Numbering;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.model.World;
import dev.opbn.internal.model.paper.BeliefNetwork;
import dev.opbn.internal.model.paper.Gaussian;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ItemPairs;
import dev.opbn.internal.trials.Vocabulary;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** All of a model but its items: what turns places into distances, and into predictions. */
public final class Geometry {
    private static final int PAIRS_AT_A_TIME = 8192;
    private static final int ROWS_AT_A_TIME = 512;

    private final Ensemble ensemble;
    private final Dissimilarity dissimilarity;
    private final Vocabulary vocabulary;
    private final FMatrixRMaj masks;
    private final Numbering storedSeats = new Numbering();

    public Geometry(Ensemble ensemble, Dissimilarity dissimilarity, Vocabulary vocabulary) {
        this.ensemble = ensemble;
        this.dissimilarity = dissimilarity;
        this.vocabulary = vocabulary;
        masks = ensemble.centre().get(Quantity.MASKS);
        Seats seats = ensemble.seats();
        IntStream.range(0, seats.size()).forEach(seat -> storedSeats.of(seats.people()[seat], seats.items()[seat]));
    }

    /** The paper's model, with its masks and reliabilities at their means. */
    public static Geometry of(BeliefNetwork network, Vocabulary vocabulary) {
        return new Geometry(Ensemble.of(network.atMeans(vocabulary)), network.metric(), vocabulary);
    }

    Geometry with(Ensemble other) {
        return new Geometry(other, dissimilarity, vocabulary);
    }

    public Ensemble ensemble() {
        return ensemble;
    }

    Numbering storedSeats() {
        return storedSeats;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    /** Those whose reliability was learned, if any. */
    public List<Annotator> annotators(Map<String, Person.Verdict> verdicts) {
        List<String> names = vocabulary.annotators();
        Draw centre = ensemble.centre();
        return IntStream.rangeClosed(1, names.size())
                .mapToObj(slot -> {
                    double typical = centre.get(Quantity.RELIABILITIES).get(vocabulary.typicalAnnotator());
                    String name = names.get(slot - 1);
                    long answers = vocabulary.answersByAnnotator()[slot];
                    double reliability = centre.get(Quantity.RELIABILITIES).get(slot) / typical;
                    double sd = centre.get(Quantity.RELIABILITY_SDS).get(slot) / typical;
                    return verdicts.containsKey(name)
                            ? new Annotator(name, answers, reliability, sd, verdicts.get(name))
                            : new Annotator(name, answers, reliability, sd);
                })
                .toList();
    }

    /** The mask in one {@linkplain Vocabulary#maskSlots slot}. */
    public float[] maskAt(int slot) {
        return Arrays.copyOfRange(masks.data, slot * masks.numCols, (slot + 1) * masks.numCols);
    }

    /** A question's own mask, which no group has shifted. */
    public float[] mask(int question) {
        return maskAt(vocabulary.maskOf(question));
    }

    public Forecaster forecaster(ItemPosteriors posteriors) {
        return new Forecaster(ensemble, dissimilarity, storedSeats, posteriors);
    }

    public Forecast forecast(ItemPosteriors posteriors, Answers answers) {
        return forecaster(posteriors).of(answers);
    }

    public Predictions predict(ItemPosteriors posteriors, Judgments judgments, double temperature) {
        Answers answers = Answers.toPredict(judgments, vocabulary);
        return new Predictions(answers, forecast(posteriors, answers), vocabulary.scales(), temperature);
    }

    /** The distances from one item to each of a range of others, which may be in another table. */
    public float[] distances(ItemPosteriors from, int row, ItemPosteriors others, int first, int count, int question) {
        float[] distances = new float[count];
        int most = Math.min(count, ROWS_AT_A_TIME);
        // The item stands behind each piece of the others, so that the metric sees one table.
        ItemPosteriors piece = ItemPosteriors.empty(most + 1, from.dimensions(), 0);
        piece.set(most, from, row, 1);
        ItemPairs pairs = ItemPairs.ofSize(most);
        Arrays.fill(pairs.first(), most);
        Arrays.setAll(pairs.second(), i -> i);
        Arrays.fill(pairs.masks(), vocabulary.maskOf(question));
        try (Tape tape = new Tape(1)) {
            for (int start = 0; start < count; start += most) {
                int rows = Math.min(most, count - start);
                piece.set(0, others, first + start, rows);
                System.arraycopy(between(piece, pairs, tape), 0, distances, start, rows);
            }
        }
        return distances;
    }

    public float[] distances(ItemPosteriors posteriors, ItemPairs pairs) {
        float[] all = new float[pairs.size()];
        try (Tape tape = new Tape(1)) {
            for (int from = 0; from < all.length; from += PAIRS_AT_A_TIME) {
                int to = Math.min(all.length, from + PAIRS_AT_A_TIME);
                System.arraycopy(between(posteriors, pairs.range(from, to), tape), 0, all, from, to - from);
            }
        }
        return all;
    }

    /** A column on the posteriors' tape, so that it has gradients. */
    public Tensor distances(Gaussian posteriors, ItemPairs pairs) {
        World world = ensemble.centre().on(posteriors.mean().tape()).put(Quantity.LOG_SDS, posteriors.logSd());
        return dissimilarity.between(world, posteriors.mean(), world.get(Quantity.MASKS), pairs);
    }

    /** Good until the tape is next used. */
    private float[] between(ItemPosteriors posteriors, ItemPairs pairs, Tape tape) {
        tape.reset();
        return distances(posteriors.on(tape), pairs).value().data;
    }
}
