package dev.opbn.internal.prediction;

import dev.opbn.internal.elbo.Triplets;

/** The number of training answers in each annotator's slot, and in each question's slot for each group. */
public record AnswerCounts(long[] byAnnotator, long[][] byQuestionAndGroup) {
    public static AnswerCounts of(Answers answers, Vocabulary vocabulary) {
        long[] byAnnotator = new long[vocabulary.annotators().size() + 1];
        long[][] byGroup =
                new long[vocabulary.questions().size()][vocabulary.groups().size() + 1];
        Triplets one = Triplets.ofSize(1);
        for (int row = 0; row < answers.judgments().size(); row++) {
            answers.copy(row, one, 0);
            byAnnotator[one.annotators()[0]] += answers.judgments().count(row);
            byGroup[one.questions()[0]][one.groups()[0]] += answers.judgments().count(row);
        }
        return new AnswerCounts(byAnnotator, byGroup);
    }
}
