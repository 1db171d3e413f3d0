package dev.opbn.internal.fit.search;

import dev.opbn.autograd.Tape;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.fit.Chain;
import dev.opbn.internal.fit.Descent;
import dev.opbn.internal.fit.Inferred;
import dev.opbn.internal.fit.Joint;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.predict.Ensemble;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.SparseDimensions;
import dev.opbn.internal.trials.Answers;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ejml.data.FMatrixRMaj;

/** Fits a sparse space again to each half of the people, to see which of its dimensions replicate. */
final class Halves {
    /** With fewer named people, halves of them would be too uneven, so the trials are halved. */
    private static final int FEWEST_PEOPLE = 4;

    private final List<ChainJob> jobs;

    /** There are none for a dense space, or where the settings ask for one fit. */
    Halves(TrainingData data, Joint whole, Descent descent) {
        Settings settings = whole.settings();
        jobs = IntStream.range(0, whole.isSparse() && settings.get(Setting.VALIDATION) > 0 ? 2 : 0)
                .mapToObj(half -> Map.entry(
                        half, data.answers().where(inHalf(half, data.answers().judgments(), Fold.seed(settings)))))
                .filter(half -> half.getValue().totalWeight() > 0)
                .map(half -> new ChainJob(
                        new Checkpoint.FitId(1 + half.getKey(), -1),
                        new Chain.Length(descent.withBatch((descent.trialBatch() + 1) / 2), 0, 0, 0),
                        tape -> new Joint(whole.data().with(half.getValue()), settings)))
                .toList();
    }

    List<ChainJob> jobs() {
        return jobs;
    }

    /** With each dimension's replication, over the items that both halves judged. Resets the tape. */
    Inferred replicated(Inferred inferred, Tape tape) {
        if (jobs.size() < 2 || jobs.stream().anyMatch(job -> job.chain().hasDiverged())) {
            return inferred;
        }
        BitSet shared = jobs.get(0).chain().joint().data().answers().itemsShown();
        shared.and(jobs.get(1).chain().joint().data().answers().itemsShown());
        List<FMatrixRMaj> weights = Stream.concat(
                        Stream.of(inferred), jobs.stream().map(job -> Inferred.from(List.of(job.chain()), tape)))
                .map(fit -> tape.constant(fit.items().mean())
                        .rows(shared.stream().toArray())
                        .value()
                        .copy())
                .toList();
        float[] replication = SparseDimensions.replication(weights.get(0), weights.get(1), weights.get(2));
        Ensemble ensemble = inferred.ensemble();
        Draw centre =
                ensemble.centre().with(Quantity.REPLICATION, FMatrixRMaj.wrap(1, replication.length, replication));
        return new Inferred(
                new Ensemble(centre, ensemble.draws(), ensemble.seats()), inferred.items(), inferred.vocabulary());
    }

    /** The people are dealt in turn, the busiest first, so that the halves have about as many answers. */
    private static Answers.Condition inHalf(int half, Judgments judgments, long seed) {
        int[] rows = new int[judgments.annotators().size()];
        IntStream.range(0, judgments.size())
                .map(judgments::annotator)
                .filter(person -> person >= 0)
                .forEach(person -> rows[person]++);
        int[] order = Numerics.permutation(rows.length, new Random(seed));
        IntArrays.stableSort(order, (a, b) -> Integer.compare(rows[b], rows[a]));
        int[] halfOf = new int[rows.length];
        IntStream.range(0, order.length).forEach(turn -> halfOf[order[turn]] = (turn + 1) / 2 % 2);
        return (trials, trial) -> {
            int row = trials.rows()[trial];
            int person = rows.length < FEWEST_PEOPLE ? -1 : judgments.annotator(row);
            return (person < 0 ? (int) (2 * judgments.splitKey(row, seed)) : halfOf[person]) == half;
        };
    }
}
