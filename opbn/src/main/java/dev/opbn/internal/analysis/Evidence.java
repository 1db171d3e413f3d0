package dev.opbn.internal.analysis;

import dev.opbn.datasets.CatchTrial;
import dev.opbn.datasets.Judgments;
import dev.opbn.internal.stats.Indices;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the answers show of each person. Agreement with oneself takes fits, so it is measured only when asked for. */
final class Evidence {
    private static final int FOLDS = 5;

    /** From so many trials on, half of the people give as good a space as most of them. */
    private static final int MANY_TRIALS = 100_000;

    /** More of one person's trials would cost time and change no verdict. */
    private static final int MOST_TRIALS = 1000;

    final Judgments judgments;
    final List<Responses> questions;

    /** The annotators who have answers. */
    final int[] present;

    private final Concordance[] withOthers;
    private final Conduct[] conduct;
    private final long[] answers;
    private final Map<List<Integer>, SelfAgreement> withSelf = new ConcurrentHashMap<>();

    /** For each question and annotator, a space that was fitted without them. */
    private final Places[][] others;

    Evidence(Judgments judgments) {
        this.judgments = judgments;
        int[][] rows = Indices.groupedBy(
                IntStream.range(0, judgments.size()).map(judgments::annotator).toArray(),
                judgments.annotators().size());
        present = IntStream.range(0, rows.length)
                .filter(annotator -> rows[annotator].length > 0)
                .toArray();
        questions = Responses.byQuestion(judgments);
        others = questions.stream().map(Evidence::spacesWithoutEach).toArray(Places[][]::new);
        withOthers = IntStream.range(0, rows.length)
                .parallel()
                .mapToObj(this::agreement)
                .toArray(Concordance[]::new);
        Map<String, List<CatchTrial>> catchTrials =
                judgments.catchTrials().stream().collect(Collectors.groupingBy(CatchTrial::annotator));
        conduct = IntStream.range(0, rows.length)
                .parallel()
                .mapToObj(annotator ->
                        Conduct.of(judgments, rows[annotator], catchTrials.getOrDefault(name(annotator), List.of())))
                .toArray(Conduct[]::new);
        answers = Arrays.stream(rows)
                .mapToLong(own -> Arrays.stream(own).mapToLong(judgments::votes).sum())
                .toArray();
    }

    String name(int annotator) {
        return judgments.annotators().get(annotator);
    }

    long answers(int annotator) {
        return answers[annotator];
    }

    Conduct conduct(int annotator) {
        return conduct[annotator];
    }

    Concordance withOthers(int annotator) {
        return withOthers[annotator];
    }

    SelfAgreement withSelf(int annotator) {
        return withSelf(annotator, annotator);
    }

    /** From no more trials than another person gave. */
    SelfAgreement withSelf(int annotator, int like) {
        int most = Math.min(trials(annotator), trials(like));
        return withSelf.computeIfAbsent(
                List.of(annotator, most), absent -> SelfAgreement.of(questions, annotator, most));
    }

    /** The pairs that someone puts closer and farther than the others do, in words. Empty if none stand out. */
    Optional<String> howTheyDiffer(int annotator) {
        return IntStream.range(0, questions.size())
                .filter(question -> questions.get(question).byAnnotator[annotator].length > 0)
                .boxed()
                .min(Comparator.comparingDouble(
                        question -> agreement(annotator, question).lead()))
                .flatMap(question -> Outlook.of(questions.get(question), annotator, others[question][annotator]));
    }

    private int trials(int annotator) {
        return Math.min(
                MOST_TRIALS,
                questions.stream()
                        .mapToInt(responses -> responses.byAnnotator[annotator].length)
                        .max()
                        .orElse(0));
    }

    private Concordance agreement(int annotator) {
        return IntStream.range(0, questions.size())
                .mapToObj(question -> agreement(annotator, question))
                .reduce(Concordance.NONE, Concordance::plus);
    }

    private Concordance agreement(int annotator, int question) {
        Responses responses = questions.get(question);
        return Concordance.of(
                responses, responses.byAnnotator[annotator], responses.distances(others[question][annotator]));
    }

    private static Places[] spacesWithoutEach(Responses responses) {
        int[] foldOf = new int[responses.byAnnotator.length];
        int people = 0;
        int most = responses.size() < MANY_TRIALS ? FOLDS : 2;
        for (int annotator = 0; annotator < foldOf.length; annotator++) {
            foldOf[annotator] = responses.byAnnotator[annotator].length == 0 ? 0 : people++;
        }
        int folds = people <= FOLDS ? Math.max(1, people) : most;
        List<Places> spaces = IntStream.range(0, folds)
                .parallel()
                .mapToObj(fold -> responses.fit(
                        responses.where(trial ->
                                responses.annotator(trial) < 0 || foldOf[responses.annotator(trial)] % folds != fold),
                        Screening.SEED))
                .toList();
        return Arrays.stream(foldOf)
                .mapToObj(number -> spaces.get(number % folds))
                .toArray(Places[]::new);
    }
}
