package dev.opbn.tools.collect.design;

import dev.opbn.datasets.AnswerKind;

/** What a person does on a trial. */
public enum StudyTask {
    TRIPLET(AnswerKind.TRIPLET, "Which one is more like the reference?"),
    ODD_ONE_OUT(AnswerKind.ODD_ONE_OUT, "Which one is least like the other two?"),
    RANKING(AnswerKind.RANKING, "Which ones are most like the reference?"),
    RATING(AnswerKind.RATING, "How alike are these two?"),
    SORT(AnswerKind.SORT, "Put those that are alike on the same pile."),
    ARRANGEMENT(AnswerKind.ARRANGEMENT, "Arrange these so that the more alike two are, the closer they lie.");

    private final AnswerKind answerKind;
    private final String plainPrompt;

    StudyTask(AnswerKind answerKind, String plainPrompt) {
        this.answerKind = answerKind;
        this.plainPrompt = plainPrompt;
    }

    public AnswerKind answerKind() {
        return answerKind;
    }

    public boolean hasAnchor() {
        return this == TRIPLET || this == RANKING;
    }

    /** Whether a trial has many items, each of which is given a place. */
    public boolean placesItems() {
        return this == SORT || this == ARRANGEMENT;
    }

    /** How the task asks about plain similarity. */
    public String plainPrompt() {
        return plainPrompt;
    }
}
