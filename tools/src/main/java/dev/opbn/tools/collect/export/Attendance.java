package dev.opbn.tools.collect.export;

import dev.opbn.tools.collect.store.Participant;
import dev.opbn.tools.collect.store.StoredAnswer;
import dev.opbn.tools.collect.store.StudySnapshot;
import dev.opbn.tools.collect.store.TrialKind;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * How one person went through the study.
 *
 * @param medianMilliseconds of the answers that count; NaN if there are none
 * @param sameAnswerShare of the answers that count, the share with their commonest side or rating; NaN if the task has neither
 * @param taken from the start to the last answer
 */
public record Attendance(
        Participant person,
        int catches,
        int catchesPassed,
        double medianMilliseconds,
        double sameAnswerShare,
        Duration taken) {
    public static List<Attendance> ofEveryone(StudySnapshot study) {
        Map<Long, List<StoredAnswer>> byPerson = study.answers().stream()
                .collect(Collectors.groupingBy(answer -> answer.trial().participant()));
        return study.people().values().stream()
                .map(person -> of(person, byPerson.getOrDefault(person.number(), List.of()), study))
                .toList();
    }

    private static Attendance of(Participant person, List<StoredAnswer> answers, StudySnapshot study) {
        List<Boolean> catches = answers.stream()
                .filter(answer -> answer.trial().kind() == TrialKind.CATCH)
                .map(answer -> answer.passesCatch(study.facts().format()))
                .toList();
        double[] times = answers.stream()
                .filter(answer -> answer.trial().kind().isEvidence())
                .mapToDouble(answer -> answer.reply().milliseconds())
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        double median = times.length == 0 ? Double.NaN : (times[(times.length - 1) / 2] + times[times.length / 2]) / 2;
        Instant last = answers.isEmpty()
                ? person.started()
                : answers.get(answers.size() - 1).time();
        int passed = (int) catches.stream().filter(Boolean::booleanValue).count();
        return new Attendance(
                person,
                catches.size(),
                passed,
                median,
                sameAnswerShare(answers),
                Duration.between(person.started(), last));
    }

    private static double sameAnswerShare(List<StoredAnswer> answers) {
        LongSummaryStatistics counts = answers.stream()
                .filter(answer ->
                        answer.trial().kind().isEvidence() && answer.reply().placing() == null)
                .map(StoredAnswer::reply)
                .collect(Collectors.groupingBy(
                        reply -> reply.choice().isEmpty()
                                ? reply.rating()
                                : (double) reply.choice().get(0),
                        Collectors.counting()))
                .values()
                .stream()
                .mapToLong(Long::longValue)
                .summaryStatistics();
        return counts.getCount() == 0 ? Double.NaN : (double) counts.getMax() / (double) counts.getSum();
    }
}
