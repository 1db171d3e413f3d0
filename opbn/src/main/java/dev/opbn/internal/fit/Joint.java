package dev.opbn.internal.fit;

import static dev.opbn.settings.Setting.CORRECTION_SD;
import static dev.opbn.settings.Setting.DIMENSIONS;
import static dev.opbn.settings.Setting.FEATURE_TRUST;
import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;
import static dev.opbn.settings.Setting.KERNEL_SD;
import static dev.opbn.settings.Setting.LINK;
import static dev.opbn.settings.Setting.SCALE;

import dev.opbn.autograd.LogLikelihood;
import dev.opbn.autograd.Noise;
import dev.opbn.autograd.Tape;
import dev.opbn.autograd.Tensor;
import dev.opbn.internal.features.EncoderRows;
import dev.opbn.internal.model.AnswerLikelihood;
import dev.opbn.internal.model.Design;
import dev.opbn.internal.model.Dissimilarity;
import dev.opbn.internal.model.Draw;
import dev.opbn.internal.model.Hierarchy;
import dev.opbn.internal.model.Individuality;
import dev.opbn.internal.model.Prior;
import dev.opbn.internal.model.Seats;
import dev.opbn.internal.model.SparseSpace;
import dev.opbn.internal.model.World;
import dev.opbn.internal.predict.Ensemble;
import dev.opbn.internal.trials.Answers;
import dev.opbn.internal.trials.ChoiceTrials;
import dev.opbn.internal.trials.Merging;
import dev.opbn.internal.trials.RatingTrials;
import dev.opbn.internal.trials.Trials;
import dev.opbn.settings.Link;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.settings.SpaceKind;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.FMatrixRMaj;

/** The hierarchical model of one study: its prior, and the likelihood of its answers. Any thread may use it. */
public final class Joint {
    /** The hyperparameters that a setting stands for. */
    public static final Map<Prior, Setting<Double>> SETTINGS =
            Map.of(Prior.SLOPE, SCALE, Prior.TRUST, FEATURE_TRUST, Prior.SMOOTH, KERNEL_SD, Prior.FREE, CORRECTION_SD);

    /** With fewer answers than these, a person's weights or a seat's view would be their prior, at a cost. */
    private static final double ANSWERS_FOR_WEIGHTS = 10, SHOWINGS_FOR_A_VIEW = 2.5;

    /** More trials than this are far from the cache, and are fetched several at a time. */
    private static final int MOST_CACHED_TRIALS = 500_000, RUN = 64;

    private final TrainingSet data;
    private final Settings settings;
    private final int[] judged;
    private final int[] rowOf;
    private final Answers answers;
    private final Individuality individuality;
    private final Optional<Design> design;
    private final Hierarchy hierarchy;
    private final double effort;
    private final float answerWeight;
    final double answersPerItem;

    public Joint(TrainingSet data, Settings settings) {
        this.data = data;
        this.settings = settings;
        judged = data.answers().itemsShown().stream().toArray();
        rowOf = new int[data.scaled().size()];
        IntStream.range(0, judged.length).forEach(row -> rowOf[judged[row]] = row);
        boolean mayFit = effort(data.answers().pairCount() / (isSparse() ? 1 : 4), 0, 0) <= Effort.MOST_TO_SAMPLE;
        answers = mayFit ? Merging.of(data.answers()) : data.answers();
        individuality = mayFit ? individuality() : Individuality.RELIABILITY;
        Optional<Design> whole = mayFit ? Optional.of(design(answers, individuality)) : Optional.empty();
        effort = whole.map(this::effort).orElse(Double.POSITIVE_INFINITY);
        design = whole.filter(any -> effort <= Effort.MOST_TO_SAMPLE);
        EncoderRows rows = data.rows().of(judged);
        hierarchy = new Hierarchy(new Hierarchy.Shape(
                rows.values(),
                rows.unexplained(),
                dimensions(),
                isSparse(),
                data.vocabulary(),
                individuality,
                seats(),
                fixed()));
        answersPerItem = answers.totalWeight() / Math.max(1, judged.length);
        answerWeight = settings.fixes(JUDGMENT_WEIGHT)
                ? (float) (settings.get(JUDGMENT_WEIGHT) * data.items().length / answers.totalWeight())
                : 1;
    }

    public TrainingSet data() {
        return data;
    }

    public Settings settings() {
        return settings;
    }

    public boolean canBeSampled() {
        return design.isPresent() && !isSparse();
    }

    public boolean isSparse() {
        return settings.get(Setting.SPACE) == SpaceKind.SPARSE;
    }

    /** How often each answer counts, which is once unless the user says otherwise. */
    public float answerWeight() {
        return answerWeight;
    }

    /** Of one gradient on all the answers. */
    public double effort() {
        return effort;
    }

    /** The items that some answer is about, which are the rows of a draw's places. */
    int[] judged() {
        return judged;
    }

    public int parameterCount() {
        return hierarchy.size();
    }

    Hierarchy hierarchy() {
        return hierarchy;
    }

    int dimensions() {
        return settings.get(DIMENSIONS);
    }

    Seats seats() {
        return design.map(Design::seats).orElse(Seats.NONE);
    }

    /** Of all the answers. */
    public LogLikelihood likelihood() {
        Design all = design.orElseThrow();
        return parameters -> total(hierarchy.world(parameters), all);
    }

    /** An unbiased estimate from about so many trials, or the likelihood itself if there are no more. */
    LogLikelihood likelihood(int batch, int step, Noise noise) {
        if (design.isPresent() && batch >= answers.size()) {
            return likelihood();
        }
        double share = Math.min(1, (double) batch / answers.size());
        ChoiceTrials choices = answers.choices().select(some(answers.choices(), share, step, noise.at(0)));
        RatingTrials ratings = answers.ratings().select(some(answers.ratings(), share, step, noise.at(1)));
        standFor(answers.choices(), choices);
        standFor(answers.ratings(), ratings);

        Design part = design.filter(whole -> individuality != Individuality.RELIABILITY)
                .map(whole -> whole.of(choices, ratings))
                .orElseGet(() -> Design.ofBatch(choices, ratings, item -> rowOf[item]));
        return parameters -> total(hierarchy.world(parameters), part);
    }

    /** Resets the tape. */
    Draw draw(float[] parameters, Tape tape) {
        tape.reset();
        return hierarchy
                .world(tape.constant(FMatrixRMaj.wrap(1, parameters.length, parameters)))
                .kept();
    }

    /** How many draws a model of this study can keep. */
    public int affordableDraws() {
        return Ensemble.affordable(hierarchy.size() + (long) (rowOf.length - judged.length) * dimensions());
    }

    double answerCount() {
        return answers.totalWeight();
    }

    private Tensor total(World world, Design trials) {
        Tensor ofAnswers = new AnswerLikelihood(world, trials, Dissimilarity.of(isSparse()))
                .total()
                .times(answerWeight);
        return isSparse() ? ofAnswers.plus(SparseSpace.logPrior(world, answersPerItem)) : ofAnswers;
    }

    /** The most detail that the answers can show, and that time allows. */
    private Individuality individuality() {
        int people = data.vocabulary().annotators().size();
        if (people < 2 || answers.totalWeight() < ANSWERS_FOR_WEIGHTS * people) {
            return Individuality.RELIABILITY;
        }
        Design withViews = design(answers, Individuality.VIEWS);
        // A pair of a sort or a layout weighs less than 1, and does not count: a view could fit the one answer exactly.
        float[] rated = answers.ratings().weights();
        double showings = 3 * answers.choices().totalWeight()
                + 2
                        * IntStream.range(0, rated.length)
                                .mapToDouble(pair -> Math.floor(rated[pair]))
                                .sum();
        if (!isSparse()
                && showings >= SHOWINGS_FOR_A_VIEW * withViews.seats().size()
                && effort(withViews) <= Effort.MOST_FOR_PEOPLE) {
            return Individuality.VIEWS;
        }
        return effort(answers.pairCount(), withViews.distinctPairs(), 2 * people) <= Effort.MOST_FOR_PEOPLE
                ? Individuality.WEIGHTS
                : Individuality.RELIABILITY;
    }

    private Design design(Answers some, Individuality individuality) {
        return new Design(some.choices(), some.ratings(), item -> rowOf[item], individuality, /* symmetric= */ true);
    }

    private double effort(Design of) {
        return effort(answers.pairCount(), of.distinctPairs(), 2 * of.seats().size());
    }

    private double effort(int shownPairs, int distinctPairs, int moreRows) {
        return Effort.ofGradient(
                shownPairs,
                distinctPairs,
                (long) (judged.length + moreRows) * dimensions(),
                (long) judged.length * data.rows().values().numCols,
                dimensions());
    }

    private Map<Prior, Double> fixed() {
        Map<Prior, Double> fixed = new EnumMap<>(Prior.class);
        if (isSparse()) {
            // All dimensions have one prior, and none is tied to one of the features' components.
            fixed.putAll(Map.of(Prior.SLOPE, 1.0, Prior.DECAY, 0.0, Prior.TRUST, 0.0));
        }
        SETTINGS.forEach((prior, setting) -> {
            if (settings.fixes(setting)) {
                fixed.put(prior, settings.get(setting));
            }
        });
        if (settings.get(LINK) != Link.LEARNED) {
            fixed.put(Prior.POWER_ODDS, Hierarchy.oddsOfPower(settings.get(LINK) == Link.ROOT ? 0.5 : 1));
        }
        return fixed;
    }

    /**
     * A run of trials from each of equal stretches, so that a batch reads memory in order and keeps people together. Each
     * step goes on from the last, so that an epoch sees every trial about once, and the batches' errors cancel.
     */
    private static int[] some(Trials trials, double share, int step, Noise noise) {
        int run = trials instanceof ChoiceTrials && trials.size() > MOST_CACHED_TRIALS ? RUN : 1;
        int runs = (int) Math.ceil(share * trials.size() / run);
        double epochs = step * share;
        Noise ofEpoch = noise.at((int) epochs);
        int[] some = new int[runs * run];
        for (int i = 0; i < runs; i++) {
            double turn = ofEpoch.uniform(i) + epochs;
            int first = (int) ((i + turn - Math.floor(turn)) * trials.size() / runs);
            for (int j = 0; j < run; j++) {
                some[i * run + j] = first + j < trials.size() ? first + j : first + j - trials.size();
            }
        }
        return some;
    }

    private static void standFor(Trials all, Trials some) {
        for (int trial = 0; trial < some.size(); trial++) {
            some.weights()[trial] *= (float) all.size() / some.size();
        }
    }
}
