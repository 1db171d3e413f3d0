package dev.opbn.internal.analysis;

import dev.opbn.analysis.People;
import dev.opbn.analysis.Person;
import dev.opbn.analysis.Person.Verdict;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.analysis.Verdicts.Finding;
import dev.opbn.internal.stats.Numerics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Measures each person, judges them, and looks for clusters. */
public final class Screening {
    /** A verdict rests on the answers alone, so that every command and every model gives the same one. */
    static final long SEED = 0;

    private static final int MOST_CLUSTERED = 300;

    private final Evidence evidence;
    private final List<String> notes = new ArrayList<>();

    private Screening(Evidence evidence) {
        this.evidence = evidence;
    }

    /** The seed is for the clusters. */
    public static People of(Judgments judgments, long seed) {
        if (IntStream.range(0, judgments.size()).allMatch(row -> judgments.annotator(row) < 0)) {
            throw new InputException(
                    "The judgments name no people. Add a column \"annotator\" with who gave each answer.");
        }
        return new Screening(new Evidence(judgments)).take(seed);
    }

    /** The verdicts alone, by name. */
    public static Map<String, Verdict> verdicts(Judgments judgments) {
        Evidence evidence = new Evidence(judgments);
        Verdicts verdicts = new Verdicts(evidence);
        List<Finding> findings = Arrays.stream(evidence.present)
                .parallel()
                .mapToObj(verdicts::on)
                .toList();
        Map<String, Verdict> byName = new LinkedHashMap<>();
        IntStream.range(0, findings.size())
                .forEach(i -> byName.put(
                        evidence.name(evidence.present[i]), findings.get(i).verdict()));
        return byName;
    }

    private People take(long seed) {
        int[] present = evidence.present;
        Verdicts verdicts = new Verdicts(evidence);
        if (!verdicts.peopleAgree()) {
            notes.add(
                    present.length == 1
                            ? "There is only one person, and so no others to agree with."
                            : "The answers show no view that most people share, so nobody is judged by how far they agree.");
        }
        List<Finding> findings =
                Arrays.stream(present).parallel().mapToObj(verdicts::on).toList();
        Clusters clusters = clusters(findings, seed);
        int[] cluster = new int[evidence.judgments.annotators().size()];
        for (int i = 0; i < clusters.members().size(); i++) {
            for (int annotator : clusters.members().get(i)) {
                cluster[annotator] = i + 1;
            }
        }
        List<Person> people = IntStream.range(0, present.length)
                .parallel()
                .mapToObj(i -> person(present[i], findings.get(i), cluster[present[i]]))
                .toList();
        List<List<String>> names = clusters.members().stream()
                .map(members -> Arrays.stream(members).mapToObj(evidence::name).toList())
                .toList();
        return new People(people, names, clusters.stability(), notes);
    }

    private Clusters clusters(List<Finding> findings, long seed) {
        int[] present = evidence.present;
        double usual = Numerics.median(
                Arrays.stream(present).mapToDouble(evidence::answers).toArray());
        int[] candidates = IntStream.range(0, present.length)
                .filter(i -> !findings.get(i).verdict().excludes() && evidence.answers(present[i]) >= usual / 4)
                .mapToObj(i -> present[i])
                .sorted(Comparator.comparingLong(annotator -> -evidence.answers(annotator)))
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
        return Clusters.among(candidates, evidence.questions, seed);
    }

    private Person person(int annotator, Finding finding, int cluster) {
        Conduct conduct = evidence.conduct(annotator);
        SelfAgreement self = evidence.withSelf(annotator);
        String how = finding.verdict() == Verdict.SEES_DIFFERENTLY
                ? evidence.howTheyDiffer(annotator).map(words -> ". " + words).orElse("")
                : "";
        return new Person(
                evidence.name(annotator),
                evidence.answers(annotator),
                conduct.catchTrials(),
                conduct.catchPassed(),
                conduct.medianTime(),
                conduct.leftShare(),
                evidence.withOthers(annotator).share(),
                self.crossValidated().share(),
                self.repeats(),
                self.repeated().share(),
                cluster,
                finding.verdict(),
                finding.reason() + how);
    }
}
