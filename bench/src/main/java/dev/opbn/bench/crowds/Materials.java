package dev.opbn.bench.crowds;

import dev.opbn.Model;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** The material appearance data of Lagunas and others: a folder with ennis/, train.csv and test.csv. */
record Materials(Items items, Judgments recorded, Judgments scored) {
    /** One person's answer. */
    record Vote(String anchor, String closer, String farther) {
        Vote reversed() {
            return new Vote(anchor, farther, closer);
        }
    }

    /** For tuning, a part of the training triplets is scored and the test votes stay unread. */
    static Materials read(Path folder, Items items, boolean tuning) {
        Judgments training = Judgments.read(folder.resolve("train.csv")).over(items.ids());
        if (tuning) {
            Judgments.Split split = training.split(0.12, 77);
            return new Materials(items, split.training(), split.heldOut());
        }
        return new Materials(items, training, Judgments.read(folder.resolve("test.csv")));
    }

    /** Every recorded vote, in random order. */
    List<Vote> votes(Random random) {
        List<Vote> votes = new ArrayList<>();
        List<String> ids = recorded.ids();
        for (int row = 0; row < recorded.size(); row++) {
            Vote vote = new Vote(
                    ids.get(recorded.anchor(row)), ids.get(recorded.closer(row)), ids.get(recorded.farther(row)));
            votes.addAll(Collections.nCopies(recorded.count(row), vote));
        }
        Collections.shuffle(votes, random);
        return votes;
    }

    /** The percentage of untied triplets on which the model matches the majority. */
    double accuracy(Model model) {
        return 100 * model.embedding().evaluate(scored).overall().majorityAccuracy();
    }
}
