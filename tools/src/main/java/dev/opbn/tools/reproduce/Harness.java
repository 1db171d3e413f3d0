package dev.opbn.tools.reproduce;

import dev.opbn.DivergedException;
import dev.opbn.Model;
import dev.opbn.Trainer;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Settings;
import java.util.HashMap;
import java.util.Map;

/**
 * What every study works with.
 *
 * @param afterTraining clears away whatever shows the trainer's progress
 */
record Harness(Variation variation, Runs runs, Trainer trainer, Runnable afterTraining) {
    /** A model, and the measures of its training, to which its scores can be added. */
    record Trained(Model model, Map<String, Double> measures) {}

    /** A run that diverges is a result too: it gives its last good model, and is marked. */
    Trained train(Settings settings, long seed, Items items, Judgments judgments) {
        Map<String, Double> measures = new HashMap<>();
        long start = System.nanoTime();
        Model model;
        try {
            model = trainer.with(settings).seed(seed).train(items, judgments);
        } catch (DivergedException e) {
            model = e.lastGoodModel();
            measures.put(Experiment.DIVERGED, 1.0);
        } finally {
            afterTraining.run();
        }
        measures.put(Experiment.SECONDS, secondsSince(start));
        return new Trained(model, measures);
    }

    static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
