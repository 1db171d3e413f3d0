package dev.opbn.tools.report;

import dev.opbn.Embedding;
import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An answer that the model thinks unlikely.
 *
 * @param items ids, in a group for each part that they play in this kind of answer
 * @param given a rating; for a sort 1 if the two items share a pile, and else 0
 * @param expected the model's rating; for the other kinds its probability of the answer
 * @param annotator who gave it, if that is known and only one did
 */
record Surprise(
        AnswerKind kind,
        String question,
        List<List<String>> items,
        double given,
        double expected,
        Votes votes,
        @Nullable String annotator) {
    private static final int SHOWN = 12;

    /** How many times this answer was given, of all the answers to the same trial. */
    record Votes(long same, long all) {
        static final Votes UNCOUNTED = new Votes(1, 1);
    }

    static Surprise at(
            Judgments answers, int row, List<List<String>> items, double given, double expected, Votes votes) {
        int annotator = votes.same() <= answers.count(row) ? answers.annotator(row) : -1;
        return new Surprise(
                answers.kind(row),
                answers.questions().get(answers.question(row)),
                items,
                given,
                expected,
                votes,
                annotator < 0 ? null : answers.annotators().get(annotator));
    }

    /** The least likely answers, each once. The kinds share the room, since their surprises have no common scale. */
    static List<Surprise> find(Embedding embedding, Judgments answers) {
        int kinds = answers.kinds().size();
        return answers.kinds().stream()
                .flatMap(kind -> ofKind(
                        kind,
                        embedding,
                        kinds == 1 ? answers : answers.select(row -> answers.kind(row) == kind),
                        SHOWN / kinds)
                        .stream())
                .toList();
    }

    private static List<Surprise> ofKind(AnswerKind kind, Embedding embedding, Judgments answers, int count) {
        return switch (kind) {
            case TRIPLET, ODD_ONE_OUT, QUADRUPLET -> new SurprisingChoices(embedding, answers).choices(count);
            case RANKING -> new SurprisingChoices(embedding, answers).rankings(count);
            case RATING -> new SurprisingPairs(embedding, answers).ratings(count);
            case SORT -> new SurprisingPairs(embedding, answers).sorts(count);
            case ARRANGEMENT -> List.of();
        };
    }

    Stream<String> ids() {
        return items.stream().flatMap(List::stream);
    }
}
