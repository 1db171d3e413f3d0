package dev.opbn.internal.predict;

import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.model.AnswerLikelihood;
import dev.opbn.internal.model.Design;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Individuality;
import dev.opbn.internal.model.Quantity;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.model.World;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ResponseScale;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** Answers that a study might get if one draw of its posterior were the truth. Their trials are dealt at random. */
public final class Rehearsal {
    private static final int TRIAL_NOISE = 0, VIEW_NOISE = 1, ANSWER_NOISE = 2;

    private final Geometry geometry;
    private final Draw truth;
    private final FMatrixRMaj places;
    private final Judgments pilot;
    private final int[] rows;
    private final int[] items;
    private final Noise noise;

    /** The pilot holds the choices and ratings that a sampled model was trained on, over its items. */
    public Rehearsal(Geometry geometry, ItemPosteriors posteriors, int draw, Judgments pilot, Noise noise) {
        this.geometry = geometry;
        this.pilot = pilot;
        this.noise = noise;
        truth = geometry.ensemble().draws().get(draw);
        places = posteriors.inDraw(draw);
        rows = IntStream.range(0, pilot.size())
                .flatMap(row -> IntStream.range(0, pilot.votes(row)).map(vote -> row))
                .toArray();
        items = Answers.toLearn(pilot, geometry.vocabulary()).itemsShown().stream()
                .toArray();
    }

    /**
     * Each answer is of the kind, question and person of one of the pilot's, in turn.
     *
     * @param cohort 0 for the pilot's own people. Any other has new people, each as reliable as one of those, with a view
     *     of their own
     * @param round tells apart several sets of answers by the same people
     */
    public Judgments answers(int count, int cohort, int round) {
        Noise own = noise.at(cohort).at(round);
        int[] like = IntStream.range(0, count)
                .map(i -> rows[(int) ((long) i * rows.length / count)])
                .toArray();
        List<List<String>> shown = IntStream.range(0, count)
                .mapToObj(i -> deal(like[i], own.at(TRIAL_NOISE).at(i)))
                .toList();
        Judgments.Builder blank = Judgments.builder();
        IntStream.range(0, count)
                .forEach(i -> blank.add(labelled(
                        answer(
                                like[i],
                                shown.get(i),
                                IntStream.range(0, shown.get(i).size()).toArray(),
                                0),
                        like[i],
                        0)));
        Answers asked = Answers.toLearn(blank.build().over(pilot.ids()), geometry.vocabulary());
        Design design = new Design(
                asked.choices(), asked.ratings(), item -> item, Individuality.of(truth), /* symmetric= */ true);
        Judgments.Builder given = Judgments.builder();
        try (Tape tape = new Tape(1)) {
            AnswerLikelihood likelihood =
                    new AnswerLikelihood(world(design.seats(), cohort, tape), design, Dissimilarity.POWER_LAW);
            float[] utilities = likelihood.utilities().toArray();
            float[] ratings = asked.ratings().size() == 0
                    ? new float[0]
                    : likelihood
                            .expectedRatings()
                            .plus(likelihood
                                    .noise()
                                    .times(tape.normal(
                                            asked.ratings().size(),
                                            1,
                                            own.at(ANSWER_NOISE).at(-1))))
                            .toArray();
            for (int i = 0, choice = 0, rating = 0; i < count; i++) {
                Judgment answer;
                if (pilot.kind(like[i]) == AnswerKind.RATING) {
                    ResponseScale scale =
                            geometry.vocabulary().scales().get(asked.ratings().scales()[rating]);
                    answer = answer(like[i], shown.get(i), new int[0], scale.toResponse(ratings[rating++]));
                } else {
                    float[] ofTrial = Arrays.copyOfRange(
                            utilities,
                            asked.choices().start(choice),
                            asked.choices().start(++choice));
                    answer = answer(
                            like[i],
                            shown.get(i),
                            order(ofTrial, own.at(ANSWER_NOISE).at(i)),
                            0);
                }
                given.add(labelled(answer, like[i], cohort));
            }
        }
        return given.build();
    }

    private List<String> deal(int row, Noise draws) {
        return IntStream.iterate(0, draw -> draw + 1)
                .map(draw -> items[draws.integer(draw, items.length)])
                .distinct()
                .limit(Math.min(items.length, pilot.itemCount(row)))
                .mapToObj(pilot.ids()::get)
                .toList();
    }

    /** A view that training has not shown is drawn from its prior, and stays the same in every round. */
    private World world(Seats seats, int cohort, Tape tape) {
        World world = truth.on(tape).put(Quantity.PLACES, tape.constant(places));
        if (!truth.has(Quantity.VIEWS)) {
            return world;
        }
        FMatrixRMaj views = new FMatrixRMaj(seats.size(), places.numCols);
        for (int seat = 0; seat < seats.size(); seat++) {
            int person = seats.people()[seat];
            int stored = cohort == 0 ? geometry.storedSeats().find(person, seats.items()[seat]) : -1;
            float[] normal = tape.normal(
                            1,
                            views.numCols,
                            noise.at(-VIEW_NOISE).at(cohort).at(person).at(seats.items()[seat]))
                    .toArray();
            for (int h = 0; h < views.numCols; h++) {
                views.set(
                        seat,
                        h,
                        stored >= 0
                                ? truth.get(Quantity.VIEWS).get(stored, h)
                                : truth.get(Quantity.VIEW_SDS).get(person, h) * normal[h]);
            }
        }
        return world.put(Quantity.VIEWS, tape.constant(views));
    }

    /** A draw from Plackett-Luce, by Gumbel noise. In a lapse, the utilities count for nothing. */
    private int[] order(float[] utilities, Noise draws) {
        int attention = draws.uniform(utilities.length) < truth.scalar(Quantity.LAPSE) ? 0 : 1;
        double[] felt = new double[utilities.length];
        Arrays.setAll(felt, pair -> attention * utilities[pair] - StrictMath.log(-StrictMath.log(draws.uniform(pair))));
        int[] order = IntStream.range(0, felt.length).toArray();
        IntArrays.stableSort(order, (a, b) -> Double.compare(felt[b], felt[a]));
        return order;
    }

    /** The order is of the trial's pairs, the closest first. */
    private Judgment answer(int like, List<String> ids, int[] order, double rating) {
        return switch (pilot.kind(like)) {
            case TRIPLET -> Judgment.triplet(ids.get(0), ids.get(1 + order[0]), ids.get(2 - order[0]));
            // Its pairs are 0-1, 0-2 and 1-2.
            case ODD_ONE_OUT ->
                Judgment.oddOneOut(ids.get(order[0] / 2), ids.get(Math.min(2, order[0] + 1)), ids.get(2 - order[0]));
            case QUADRUPLET ->
                Judgment.quadruplet(
                        ids.get(2 * order[0]),
                        ids.get(2 * order[0] + 1),
                        ids.get(2 - 2 * order[0]),
                        ids.get(3 - 2 * order[0]));
            case RANKING -> {
                List<String> options = Arrays.stream(order)
                        .limit(ids.size() - 1)
                        .mapToObj(pair -> ids.get(1 + pair))
                        .toList();
                yield Judgment.ranking(
                        ids.get(0),
                        options.subList(0, pilot.ranked(like)),
                        options.subList(pilot.ranked(like), options.size()));
            }
            case RATING ->
                pilot.largerIsCloser(like)
                        ? Judgment.similarity(ids.get(0), ids.get(1), rating)
                        : Judgment.dissimilarity(ids.get(0), ids.get(1), rating);
            case SORT, ARRANGEMENT ->
                throw new IllegalArgumentException("The model does not say how people sort or arrange.");
        };
    }

    private Judgment labelled(Judgment answer, int like, int cohort) {
        Judgment asked = answer.question(pilot.questions().get(pilot.question(like)));
        String groupColumn = geometry.vocabulary().groupColumn();
        Judgment grouped = pilot.column(groupColumn)
                .filter(groups -> groups.code(like) >= 0)
                .map(groups -> asked.column(groupColumn, groups.values().get(groups.code(like))))
                .orElse(asked);
        return pilot.annotator(like) < 0
                ? grouped
                : grouped.annotator(pilot.annotators().get(pilot.annotator(like)) + (cohort == 0 ? "" : " #" + cohort));
    }
}
