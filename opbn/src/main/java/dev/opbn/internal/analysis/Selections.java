package dev.opbn.internal.analysis;

import static dev.opbn.datasets.internal.io.Words.quote;

import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.internal.io.Words;
import dev.opbn.settings.Setting;

/** Parts of some judgments. */
final class Selections {
    private Selections() {}

    static Judgments ofQuestion(Judgments judgments, String question) {
        int code = judgments.questions().indexOf(question);
        Judgments own = judgments.select(row -> judgments.question(row) == code);
        if (own.size() == 0) {
            throw new InputException("The judgments hold no answers to the question " + quote(question)
                    + ". Their questions are " + Words.some(judgments.questions()) + ".");
        }
        return own;
    }

    /** The default model of the items that these answers name, with nothing held out. */
    static Model train(Judgments judgments, long seed) {
        return Opbn.trainer()
                .seed(seed)
                .with(Setting.VALIDATION, 0.0)
                .train(Items.ofIds(judgments.idsInUse()), judgments);
    }
}
