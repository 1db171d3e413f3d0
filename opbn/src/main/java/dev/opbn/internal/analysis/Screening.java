package dev.opbn.internal.analysis;

import dev.opbn.analysis.People;
import dev.opbn.analysis.Person;
import dev.opbn.datasets.CatchTrial;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.analysis.Verdicts.Evidence;
import dev.opbn.internal.analysis.Verdicts.Finding;
import dev.opbn.internal.stats.Indices;
import dev.opbn.internal.stats.Numerics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Measures each person, judges them, and looks for clusters. */
public final class Screening {
    private static final int FOLDS = 5;
    private static final int MOST_CLUSTERED = 300;

    private final Judgments judgments;
    private final long seed;
    private final int[][] rows;

    /** The annotators who have answers. The lists below follow it. */
    private final int[] present;

    private final List<String> notes = new ArrayList<>();

    private Screening(Judgments judgments, long seed) {
        this.judgments = judgments;
        this.seed = seed;
        rows = Indices.rowsByAnnotator(judgments);
        present = IntStream.range(0, rows.length)
                .filter(annotator -> rows[annotator].length > 0)
                .toArray();
    }

    public static People of(Judgments judgments, long seed) {
        Screening census = new Screening(judgments, seed);
        if (census.present.length == 0) {
            throw new InputException(
                    "The judgments name no people. Add a column \"annotator\" with who gave each answer.");
        }
        return census.take();
    }

    private People take() {
        List<Mds> spaces = IntStream.range(0, judgments.questions().size())
                .mapToObj(question -> PairTrials.of(judgments, row -> judgments.question(row) == question))
                .filter(trials -> trials.size() > 0)
                .map(trials -> FullSpace.fit(trials, seed).all())
                .toList();
        List<Evidence> evidence = evidence(spaces);
        Verdicts verdicts = new Verdicts(evidence);
        if (!verdicts.peopleAgree()) {
            notes.add(
                    present.length == 1
                            ? "There is only one person, and so no others to agree with."
                            : "The answers show no view that most people share, so nobody is judged by how far they agree.");
        }
        List<Finding> findings = evidence.stream().map(verdicts::on).toList();
        Clusters clusters = clusters(spaces, findings);

        int[] cluster = new int[rows.length];
        for (int i = 0; i < clusters.members().size(); i++) {
            for (int annotator : clusters.members().get(i)) {
                cluster[annotator] = i + 1;
            }
        }
        List<Person> people = IntStream.range(0, present.length)
                .mapToObj(i -> person(present[i], evidence.get(i), findings.get(i), cluster[present[i]]))
                .toList();
        List<List<String>> names = clusters.members().stream()
                .map(members -> Arrays.stream(members)
                        .mapToObj(judgments.annotators()::get)
                        .toList())
                .toList();
        return new People(people, names, clusters.stability(), notes);
    }

    private List<Evidence> evidence(List<Mds> spaces) {
        Concordance[] withOthers = new Concordance[rows.length];
        Arrays.fill(withOthers, Concordance.NONE);
        spaces.forEach(space -> addAgreement(space, withOthers));
        Map<String, List<CatchTrial>> catchTrials =
                judgments.catchTrials().stream().collect(Collectors.groupingBy(CatchTrial::annotator));
        return Arrays.stream(present)
                .parallel()
                .mapToObj(annotator -> new Evidence(
                        withOthers[annotator],
                        SelfAgreement.of(judgments, rows[annotator], seed),
                        Conduct.of(
                                judgments,
                                rows[annotator],
                                catchTrials.getOrDefault(judgments.annotators().get(annotator), List.of()))))
                .toList();
    }

    /** Scores each person by a space that was fitted without them. */
    private void addAgreement(Mds everyone, Concordance[] sums) {
        PairTrials trials = everyone.trials;
        int[][] own = trials.byAnnotator();
        int[] answered = Arrays.stream(present)
                .filter(annotator -> own[annotator].length > 0)
                .toArray();
        IntStream.range(0, Math.min(FOLDS, answered.length)).parallel().forEach(fold -> {
            int[] heldOut = IntStream.iterate(fold, i -> i < answered.length, i -> i + FOLDS)
                    .map(i -> answered[i])
                    .toArray();
            double[] weights = trials.weights(trial -> Arrays.binarySearch(heldOut, trials.annotator(trial)) < 0);
            if (Arrays.stream(weights).anyMatch(weight -> weight > 0)) {
                double[] distances = everyone.fit(weights).distances();
                for (int annotator : heldOut) {
                    sums[annotator] = sums[annotator].plus(Concordance.of(trials, own[annotator], distances));
                }
            }
        });
    }

    private Clusters clusters(List<Mds> spaces, List<Finding> findings) {
        double usual = Numerics.median(
                Arrays.stream(present).mapToDouble(this::answers).toArray());
        int[] candidates = IntStream.range(0, present.length)
                .filter(i -> !findings.get(i).verdict().excludes() && answers(present[i]) >= usual / 4)
                .mapToObj(i -> present[i])
                .sorted(Comparator.comparingLong(annotator -> -answers(annotator)))
                .limit(MOST_CLUSTERED)
                .mapToInt(Integer::intValue)
                .toArray();
        if (candidates.length < Clusters.FEWEST_PEOPLE) {
            notes.add("Clusters are looked for only among " + Clusters.FEWEST_PEOPLE + " people or more.");
            return Clusters.NONE;
        }
        if (candidates.length == MOST_CLUSTERED) {
            notes.add("Clusters were looked for among the " + MOST_CLUSTERED + " people with the most answers.");
        }
        return Clusters.among(candidates, spaces, seed);
    }

    private long answers(int annotator) {
        return Arrays.stream(rows[annotator])
                .filter(row -> PairTrials.startsAnswer(judgments, row))
                .mapToLong(judgments::count)
                .sum();
    }

    private Person person(int annotator, Evidence evidence, Finding finding, int cluster) {
        Conduct conduct = evidence.conduct();
        SelfAgreement self = evidence.withSelf();
        return new Person(
                judgments.annotators().get(annotator),
                answers(annotator),
                conduct.catchTrials(),
                conduct.catchPassed(),
                conduct.medianTime(),
                conduct.leftShare(),
                evidence.withOthers().share(),
                self.canTell() ? self.crossValidated().share() : Double.NaN,
                self.repeats(),
                self.repeated().share(),
                cluster,
                finding.verdict(),
                finding.reason());
    }
}
