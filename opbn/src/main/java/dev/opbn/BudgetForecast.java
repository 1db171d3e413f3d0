package dev.opbn;

import dev.opbn.analysis.ItemMap;
import dev.opbn.autograd.Noise;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.evaluation.Estimate;
import dev.opbn.internal.predict.Geometry;
import dev.opbn.internal.predict.Rehearsal;
import dev.opbn.internal.predict.Trained;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.Student;
import dev.opbn.settings.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * What more answers would give, from a pilot. Each of a few draws of its posterior is taken for the truth: answers are
 * simulated from it, added to the pilot's, trained on, and scored on further simulated ones.
 *
 * @param plans the pilot as it is, and then each larger study
 */
public record BudgetForecast(List<Plan> plans) {
    private static final int TRUTHS = 5;
    private static final int CANDIDATES = 60;
    private static final int SCREENING_ANSWERS = 2000, TEST_ANSWERS = 10_000;
    private static final int MOST_ANSWERS = 1_000_000;

    public BudgetForecast {
        plans = List.copyOf(plans);
    }

    /** Where the further answers come from. */
    public enum Growth {
        PILOT,
        /** The same people answer more trials. */
        MORE_TRIALS,
        /** More people answer as many trials each. */
        MORE_PEOPLE
    }

    /**
     * One study. The intervals allow for what the pilot leaves open.
     *
     * @param people 0 if the pilot names nobody
     * @param score the {@linkplain dev.opbn.evaluation.Score#headline headline figure} on new random trials by its people
     * @param ellipse the median radius of a map's 95% ellipses, where the items' own is 1; NaN if it has none
     */
    public record Plan(Growth growth, int people, long answers, Estimate score, Estimate ellipse) {}

    /**
     * It trains five times for each plan. The trainer must have no checkpoint.
     *
     * @param multiples the sizes to forecast, as multiples of the pilot's
     */
    public static BudgetForecast of(Trainer trainer, Items items, Judgments pilot, List<Integer> multiples) {
        check(pilot, multiples);
        Judgments answers = pilot.over(items.ids());
        Trainer quick = trainer.with(Setting.VALIDATION, 0.0);
        Model model = quick.train(items, answers);
        if (model.rHat().isEmpty()) {
            throw new InputException(
                    "A forecast needs the draws of a sampled model, and this one has none. Use the default settings, on a pilot of fewer answers.");
        }
        List<Rehearsal> truths = truths(model, answers);
        int people = (int) IntStream.range(0, answers.size())
                .map(answers::annotator)
                .filter(person -> person >= 0)
                .distinct()
                .count();
        int size = (int) answers.votes();
        List<Plan> plans = new ArrayList<>(List.of(plan(Growth.PILOT, people, size, truths, truth -> model)));
        for (Growth growth :
                people == 0 ? List.of(Growth.MORE_TRIALS) : List.of(Growth.MORE_TRIALS, Growth.MORE_PEOPLE)) {
            boolean newPeople = growth == Growth.MORE_PEOPLE;
            for (int times : multiples) {
                plans.add(plan(
                        growth,
                        newPeople ? times * people : people,
                        (long) times * size,
                        truths,
                        truth -> quick.train(
                                items,
                                IntStream.range(1, times)
                                        .mapToObj(round -> truth.answers(size, newPeople ? round : 0, round))
                                        .reduce(answers, Judgments::plus))));
            }
        }
        return new BudgetForecast(plans);
    }

    /** Draws differ widely in how predictable they make people, so these are spread evenly from the least to the most. */
    private static List<Rehearsal> truths(Model model, Judgments pilot) {
        Trained trained = model.trained();
        int draws = trained.posteriors().draws().size();
        int count = Math.min(CANDIDATES, draws);
        Geometry geometry = trained.geometry();
        List<Map.Entry<Double, Rehearsal>> scored = IntStream.range(0, count)
                .parallel()
                .mapToObj(i -> {
                    int draw = i * draws / count;
                    Rehearsal truth = new Rehearsal(
                            geometry,
                            trained.posteriors(),
                            draw,
                            pilot,
                            Noise.of(model.settings().get(Setting.SEED)).at(draw));
                    return Map.entry(score(model.embedding().draw(draw), truth, SCREENING_ANSWERS), truth);
                })
                .sorted(Map.Entry.comparingByKey())
                .toList();
        return IntStream.range(0, TRUTHS)
                .mapToObj(i -> scored.get((2 * i + 1) * count / (2 * TRUTHS)).getValue())
                .toList();
    }

    private static double score(Embedding items, Rehearsal truth, int answers) {
        return items.evaluate(truth.answers(answers, 0, 0)).overall().headline().value();
    }

    private static void check(Judgments pilot, List<Integer> multiples) {
        if (pilot.kinds().contains(AnswerKind.SORT) || pilot.kinds().contains(AnswerKind.ARRANGEMENT)) {
            throw new InputException(
                    "Sorts and arrangements cannot be forecast, since the model does not say how people make them. The learning curve shows what the last doubling gave.");
        }
        for (int times : multiples) {
            if (times < 2 || times * pilot.votes() > MOST_ANSWERS) {
                throw new InputException(
                        "Cannot forecast " + times + " times the pilot. Give multiples from 2 up, for at most "
                                + Words.number(MOST_ANSWERS) + " answers.");
            }
        }
    }

    private static Plan plan(
            Growth growth, int people, long answers, List<Rehearsal> truths, Function<Rehearsal, Model> train) {
        double[] scores = new double[truths.size()];
        double[] radii = new double[truths.size()];
        for (int i = 0; i < scores.length; i++) {
            Model model = train.apply(truths.get(i));
            scores[i] = score(model.embedding(), truths.get(i), TEST_ANSWERS);
            radii[i] = Numerics.median(model.questions().stream()
                    .flatMap(question -> model.map(model.embedding(), question).points().stream())
                    .map(ItemMap.Point::ellipse)
                    .mapToDouble(ellipse -> Math.sqrt(ellipse.major() * ellipse.minor()))
                    .toArray());
        }
        return new Plan(growth, people, answers, spread(scores), spread(radii));
    }

    /** The truths are spread as the posterior is, so their own spread is the error. */
    private static Estimate spread(double[] values) {
        double mean = StatUtils.mean(values);
        double reach = Student.Z * Math.sqrt(StatUtils.variance(values));
        return new Estimate(mean, Math.max(0, mean - reach), mean + reach);
    }
}
