package dev.opbn.internal.trials;

import dev.opbn.datasets.AnswerKind;
import dev.opbn.datasets.Judgments;

/**
 * The units in which someone answers one question.
 *
 * @param spread the sd of the responses; negative where a larger response means less alike
 */
public record ResponseScale(Owner owner, double centre, double spread, double least, double most) {
    /** What the numbers are. */
    public enum Response {
        SIMILARITY,
        DISSIMILARITY,
        SAME_PILE
    }

    /** Whose scale it is. With an empty annotator, it is everyone's. */
    public record Owner(String question, Response response, String annotator) {
        static Owner of(String question, Judgments judgments, int row) {
            Response response = judgments.kind(row) == AnswerKind.SORT
                    ? Response.SAME_PILE
                    : judgments.kind(row) == AnswerKind.RATING && judgments.largerIsCloser(row)
                            ? Response.SIMILARITY
                            : Response.DISSIMILARITY;
            int annotator = judgments.annotator(row);
            return new Owner(
                    question,
                    response,
                    annotator < 0 ? "" : judgments.annotators().get(annotator));
        }

        Owner everyone() {
            return new Owner(question, response, "");
        }
    }

    /** The number that a rating or a sort gives the pair at these positions. */
    static double response(Judgments judgments, int row, int one, int other) {
        if (judgments.kind(row) == AnswerKind.RATING) {
            return judgments.rating(row);
        }
        if (judgments.kind(row) == AnswerKind.ARRANGEMENT) {
            return judgments.distance(row, one, other);
        }
        return judgments.pile(row, one) == judgments.pile(row, other) ? 1 : 0;
    }

    double standardize(double response) {
        return (response - centre) / spread;
    }

    /** Within the range of the responses that were given. */
    public double toResponse(double standardized) {
        return Math.max(least, Math.min(most, centre + spread * standardized));
    }
}
