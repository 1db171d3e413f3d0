package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.counted;
import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.analysis.GroupComparison;
import dev.opbn.analysis.GroupComparison.Contrast;
import dev.opbn.analysis.GroupComparison.Group;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.internal.stats.Holm;
import dev.opbn.internal.stats.Numerics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Compares each two groups on each question. */
public final class Contrasts {
    private static final int MOST_GROUPS = 12;
    private static final int FEWEST_SHARED_ITEMS = 4;
    private static final int CHANCE_DEALINGS = 5;

    private final Judgments judgments;
    private final Judgments.Column groups;
    private final String by;
    private final long seed;
    private final List<Contrast> contrasts = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    private Contrasts(Judgments judgments, Judgments.Column groups, String by, long seed) {
        this.by = by;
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
        return new Contrasts(judgments, groups, by, seed).among(present);
    }

    /** The test alone, for a simulation's many runs. The judgments hold two groups' answers to one question. */
    public static double p(Judgments judgments, String by, long seed) {
        Responses trials = new Responses(judgments);
        Judgments.Column sides = judgments.column(by).orElseThrow();
        Random random = new Random(seed);
        TwoGroups both = new TwoGroups(trials, trial -> sides.code(trials.row(trial)) == 0, random);
        return both.p(new Deviations(trials, seed).of(both.units), random);
    }

    private GroupComparison among(int[] present) {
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
                .filter(row -> which.test(row))
                .mapToLong(judgments::votes)
                .sum();
    }

    private void compare(int question, int one, int other) {
        Judgments own = judgments.select(
                row -> judgments.question(row) == question && (groups.code(row) == one || groups.code(row) == other));
        if (own.size() == 0) {
            return;
        }
        Responses trials = new Responses(own);
        Judgments.Column sides = own.column(by).orElseThrow();
        Random random = new Random(seed);
        TwoGroups both = new TwoGroups(trials, trial -> sides.code(trials.row(trial)) == one, random);
        String name = judgments.questions().get(question);
        String these = quote(groups.values().get(one)) + " and "
                + quote(groups.values().get(other)) + " are not compared on " + quote(name);
        if (both.smallerSize() < 2) {
            notes.add(these + ": each needs at least two people.");
            return;
        }
        GroupSpaces spaces = GroupSpaces.of(trials, both, both.observed, seed);
        if (spaces.sharedItems() < FEWEST_SHARED_ITEMS) {
            notes.add(these + ": they share fewer than " + FEWEST_SHARED_ITEMS + " items.");
            return;
        }
        List<boolean[]> dealings = IntStream.range(0, CHANCE_DEALINGS)
                .mapToObj(i -> both.dealt(random))
                .toList();
        double[] byChance = dealings.parallelStream()
                .mapToDouble(dealt -> GroupSpaces.of(trials, both, dealt, seed).correlation())
                .toArray();
        double p = both.p(new Deviations(trials, seed).of(both.units), random);
        contrasts.add(new Contrast(
                name,
                List.of(group(question, one), group(question, other)),
                spaces.correlation(),
                Numerics.median(byChance),
                p,
                p,
                spaces.movers(own.ids())));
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

    private static List<Contrast> adjusted(List<Contrast> contrasts) {
        double[] adjusted =
                Holm.adjusted(contrasts.stream().mapToDouble(Contrast::p).toArray());
        return IntStream.range(0, adjusted.length)
                .mapToObj(i -> {
                    Contrast raw = contrasts.get(i);
                    return new Contrast(
                            raw.question(),
                            raw.groups(),
                            raw.correlation(),
                            raw.chanceCorrelation(),
                            raw.p(),
                            adjusted[i],
                            raw.movers());
                })
                .toList();
    }
}
