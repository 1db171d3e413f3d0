package dev.opbn.internal.fit.search;

import static dev.opbn.settings.Setting.JUDGMENT_WEIGHT;

import dev.opbn.autograd.Tape;
import dev.opbn.internal.fit.Fit;
import dev.opbn.internal.fit.TrainingData;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Fits a plan's candidates fold by fold, drops those that fall far behind, and ranks the rest by their held-out loss. */
final class Race {
    /** In standard errors: a candidate this far behind the best is dropped. */
    private static final double HOPELESS = 2.5;

    /** In standard errors: the plan's first candidate is kept unless it is this far behind. */
    private static final double CLEARLY_BEHIND = 1;

    /** An earlier stop must beat the last by this much loss: the last has had a lower rate to settle at. */
    private static final double EARLY_STOP_HANDICAP = 0.003;

    private final SearchPlan plan;
    private final TrainingData all;
    private final List<Fold> folds;
    private final Runner runner;
    private final Map<Integer, List<FitJob>> jobsOfCandidate = new LinkedHashMap<>();

    Race(SearchPlan plan, TrainingData all, List<Fold> folds, Runner runner) {
        this.plan = plan;
        this.all = all;
        this.folds = folds;
        this.runner = runner;
        IntStream.range(0, plan.candidates().size())
                .forEach(candidate -> jobsOfCandidate.put(candidate, new ArrayList<>()));
    }

    /** The winner, and then those to fall back on. It is empty if every fit diverged. */
    List<Contender> run() {
        List<Contender> ranking = new ArrayList<>();
        List<Contender> dropped = new ArrayList<>();
        // Each round doubles the folds.
        for (int from = 0, to = 1;
                from < folds.size() && !jobsOfCandidate.isEmpty();
                from = to, to = Math.min(folds.size(), 2 * to)) {
            fit(from, to);
            ranking = new ArrayList<>(jobsOfCandidate.keySet().stream()
                    .flatMap(candidate -> atBestStop(candidate).stream())
                    .toList());
            ranking.sort(Comparator.comparingDouble(this::handicappedLoss));
            while (ranking.size() > 1 && isHopeless(ranking.get(ranking.size() - 1), ranking.get(0))) {
                dropped.add(0, ranking.remove(ranking.size() - 1));
            }
            jobsOfCandidate
                    .keySet()
                    .retainAll(ranking.stream().map(Contender::candidate).toList());
        }
        for (Contender contender : List.copyOf(ranking)) {
            if (contender.candidate() == 0 && contender.lagBehind(ranking.get(0)) < CLEARLY_BEHIND) {
                ranking.remove(contender);
                ranking.add(0, contender);
            }
        }
        ranking.addAll(dropped);
        return ranking;
    }

    private static boolean isHopeless(Contender contender, Contender best) {
        return contender.lagBehind(best) > HOPELESS;
    }

    private void fit(int from, int to) {
        List<FitJob> round = new ArrayList<>();
        jobsOfCandidate.forEach((candidate, jobs) -> {
            IntStream.range(from, to).forEach(fold -> jobs.add(job(candidate, fold)));
            round.addAll(jobs.subList(from, to));
        });
        long stepsAFold = jobsOfCandidate.keySet().stream()
                .mapToLong(candidate -> plan.candidates().get(candidate).lastStop())
                .sum();
        int finalSteps =
                plan.candidates().stream().mapToInt(Candidate::finalSteps).max().orElse(0);
        runner.run("validation " + to + " of " + folds.size(), round, stepsAFold * (folds.size() - to) + finalSteps);
        folds.subList(from, to).forEach(fold -> fold.training().forget());
    }

    private FitJob job(int number, int foldNumber) {
        Candidate candidate = plan.candidates().get(number);
        Fold fold = folds.get(foldNumber);
        return new FitJob(
                new Checkpoint.FitId(number, foldNumber),
                candidate,
                Optional.of(fold),
                tape -> start(candidate, fold, tape));
    }

    private Fit start(Candidate candidate, Fold fold, Tape tape) {
        // Each answer weighs what it will in the final fit.
        double share = all.answers().size() == 0 ? 1 : fold.training().answersPerItem() / all.answersPerItem();
        Settings settings = candidate.settings();
        return Fit.of(fold.training(), settings.with(JUDGMENT_WEIGHT, share * settings.get(JUDGMENT_WEIGHT)), tape);
    }

    private Optional<Contender> atBestStop(int candidate) {
        return plan.candidates().get(candidate).stops().stream()
                .flatMap(stop -> at(candidate, stop).stream())
                .min(Comparator.comparingDouble(this::handicappedLoss));
    }

    /** Nothing if a fit diverged before this stop. */
    private Optional<Contender> at(int candidate, int stop) {
        List<FitJob> jobs = jobsOfCandidate.getOrDefault(candidate, List.of());
        List<Finding> findings =
                jobs.stream().flatMap(job -> job.finding(stop).stream()).toList();
        return findings.size() < jobs.size()
                ? Optional.empty()
                : Optional.of(Contender.of(candidate, stop, folds, findings))
                        .filter(contender -> Double.isFinite(contender.loss()));
    }

    private double handicappedLoss(Contender contender) {
        return contender.loss()
                + (contender.stop()
                                == plan.candidates().get(contender.candidate()).lastStop()
                        ? 0
                        : EARLY_STOP_HANDICAP);
    }
}
