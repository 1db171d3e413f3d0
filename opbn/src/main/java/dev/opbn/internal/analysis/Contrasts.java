package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.GroupComparison.Contrast;
import dev.opbn.analysis.GroupComparison.Group;
import dev.opbn.analysis.GroupComparison.Mover;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.stats.Numerics;
import dev.opbn.internal.stats.PointCloud;
import dev.opbn.internal.stats.Spearman;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/** Compares each two groups on each question. */
public final class Contrasts {
    private static final int MOST_GROUPS = 12;
    private static final int FEWEST_SHARED_ITEMS = 4;
    private static final int CHANCE_DEALINGS = 6;
    private static final int MOVERS = 5;

    private final Judgments judgments;
    private final Judgments.Column groups;
    private final long seed;
    private final List<Contrast> contrasts = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Contrasts(Judgments judgments, Judgments.Column groups, long seed) {
        this.judgments = judgments;
        this.groups = groups;
        this.seed = seed;
    }

    public static GroupComparison of(Judgments judgments, String by, long seed) {
        Judgments.Column groups = judgments
                .column(by)
                .orElseThrow(() -> new InputException("The judgments have no column " + quote(by)
                        + ". Name the column that holds each answer's group, and keep it when reading."));
        int[] present = IntStream.range(0, judgments.size())
                .map(groups::code)
                .filter(code -> code >= 0)
                .distinct()
                .toArray();
        if (present.length < 2 || present.length > MOST_GROUPS) {
            List<String> values =
                    Arrays.stream(present).mapToObj(groups.values()::get).toList();
            throw new InputException("The column " + quote(by) + " holds " + counted(present.length, "group")
                    + (values.isEmpty() ? "" : ": " + Words.some(values)) + ". Name a column with 2 to " + MOST_GROUPS
                    + ".");
        }
        return new Contrasts(judgments, groups, seed).among(present, by);
    }

    private GroupComparison among(int[] present, String by) {
        noteRows(row -> groups.code(row) < 0, "with no group, which are left out");
        noteRows(
                row -> groups.code(row) >= 0 && judgments.annotator(row) < 0,
                "with no annotator, which are permuted in place of people. If one person gave several, p is too low");
        for (int question = 0; question < judgments.questions().size(); question++) {
            for (int a = 0; a < present.length; a++) {
                for (int b = a + 1; b < present.length; b++) {
                    compare(question, present[a], present[b]);
                }
            }
        }
        if (contrasts.isEmpty()) {
            throw new InputException("No two groups can be compared. " + String.join(" ", notes));
        }
        return new GroupComparison(by, adjusted(contrasts), notes);
    }

    private void noteRows(IntPredicate which, String what) {
        long count = answers(which);
        if (count > 0) {
            notes.add("There are " + counted(count, "answer") + " " + what + ".");
        }
    }

    private long answers(IntPredicate which) {
        return IntStream.range(0, judgments.size())
                .filter(row -> which.test(row) && PairTrials.startsAnswer(judgments, row))
                .mapToLong(judgments::count)
                .sum();
    }

    private void compare(int question, int one, int other) {
        PairTrials trials = PairTrials.of(
                judgments,
                row -> judgments.question(row) == question && (groups.code(row) == one || groups.code(row) == other));
        if (trials.size() == 0) {
            return;
        }
        Random random = new Random(seed);
        TwoGroups both = new TwoGroups(trials, trial -> groups.code(trials.row[trial]) == one, random);
        String name = judgments.questions().get(question);
        String these = quote(groups.values().get(one)) + " and "
                + quote(groups.values().get(other)) + " are not compared on " + quote(name);
        if (both.smallerSize() < 2) {
            notes.add(these + ": each needs at least two people.");
            return;
        }
        Mds everyone = FullSpace.fit(trials, seed).all();
        Spaces spaces = Spaces.of(everyone, both, both.observed);
        if (spaces.items.length < FEWEST_SHARED_ITEMS) {
            notes.add(these + ": they share fewer than " + FEWEST_SHARED_ITEMS + " items.");
            return;
        }
        List<boolean[]> dealings = IntStream.range(0, CHANCE_DEALINGS)
                .mapToObj(i -> both.dealt(random))
                .toList();
        double[] byChance = dealings.parallelStream()
                .mapToDouble(dealt -> Spaces.of(everyone, both, dealt).correlation())
                .toArray();
        double p = both.p(new Deviations(everyone).innerProducts(both.units), random);
        contrasts.add(new Contrast(
                name,
                List.of(group(question, one), group(question, other)),
                spaces.correlation(),
                Numerics.median(byChance),
                p,
                p,
                spaces.movers(trials)));
    }

    private Group group(int question, int code) {
        IntPredicate own = row -> judgments.question(row) == question && groups.code(row) == code;
        long people = IntStream.range(0, judgments.size())
                .filter(own)
                .map(judgments::annotator)
                .filter(annotator -> annotator >= 0)
                .distinct()
                .count();
        return new Group(groups.values().get(code), (int) people, answers(own));
    }

    /** Holm's correction. */
    private static List<Contrast> adjusted(List<Contrast> contrasts) {
        double[] sorted = contrasts.stream().mapToDouble(Contrast::p).sorted().toArray();
        return contrasts.stream()
                .map(raw -> {
                    double adjusted = IntStream.range(0, sorted.length)
                            .filter(rank -> sorted[rank] <= raw.p())
                            .mapToDouble(rank -> Math.min(1, (sorted.length - rank) * sorted[rank]))
                            .max()
                            .orElseThrow();
                    return new Contrast(
                            raw.question(),
                            raw.groups(),
                            raw.correlation(),
                            raw.chanceCorrelation(),
                            raw.p(),
                            adjusted,
                            raw.movers());
                })
                .toList();
    }

    /** Each group's own places of the items that both judged. */
    private static final class Spaces {
        private final int[] items;
        private final double[][] one;
        private final double[][] other;

        private Spaces(Mds everyone, double[] oneWeights, double[] otherWeights) {
            double[] oneSaw = everyone.trials.exposure(oneWeights);
            double[] otherSaw = everyone.trials.exposure(otherWeights);
            items = IntStream.range(0, oneSaw.length)
                    .filter(item -> oneSaw[item] > 0 && otherSaw[item] > 0)
                    .toArray();
            one = places(everyone, oneWeights);
            other = places(everyone, otherWeights);
        }

        static Spaces of(Mds everyone, TwoGroups groups, boolean[] inFirst) {
            double[][] weights = new double[2][everyone.trials.size()];
            for (int unit = 0; unit < inFirst.length; unit++) {
                for (int trial : groups.units.get(unit)) {
                    weights[inFirst[unit] ? 0 : 1][trial] = everyone.trials.weight[trial];
                }
            }
            return new Spaces(everyone, weights[0], weights[1]);
        }

        private double[][] places(Mds everyone, double[] weights) {
            double[][] all = everyone.fit(weights).places();
            return Arrays.stream(items).mapToObj(item -> all[item]).toArray(double[][]::new);
        }

        double correlation() {
            return Spearman.between(PointCloud.distances(one), PointCloud.distances(other));
        }

        List<Mover> movers(PairTrials trials) {
            double[][] before = profiles(one);
            double[][] after = profiles(other);
            return IntStream.range(0, items.length)
                    .mapToObj(i -> new Mover(
                            trials.id(items[i]),
                            MathArrays.distance(before[i], after[i]) / Math.sqrt(before[i].length)))
                    .sorted(Comparator.comparingDouble(mover -> -mover.shift()))
                    .limit(MOVERS)
                    .toList();
        }

        /** Each item's distances to the others, as z-scores among all the distances; 0 for its own. */
        private static double[][] profiles(double[][] places) {
            double[] all = PointCloud.distances(places);
            double mean = Arrays.stream(all).average().orElse(0);
            double sd = Math.sqrt(Math.max(1e-12, Numerics.dot(all, all) / all.length - mean * mean));
            double[][] others = PointCloud.sample(places);
            return Arrays.stream(places)
                    .map(place -> Arrays.stream(others)
                            .mapToDouble(to -> to == place ? 0 : (MathArrays.distance(place, to) - mean) / sd)
                            .toArray())
                    .toArray(double[][]::new);
        }
    }
}
