package dev.opbn.bench.crowds;

import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Accuracy against the number of answers, suggested and random, averaged over seeds. */
final class LearningCurves {
    /** The default model, made small enough to train dozens of times. Both ways of asking use it. */
    static final Settings SMALL_MODEL = Settings.none()
            .with(Setting.HIDDEN, List.of(64))
            .with(Setting.DIMENSIONS, 16)
            .with(Setting.STEPS, 600)
            .with(Setting.TRIPLET_BATCH, 512)
            .with(Setting.ITEM_BATCH, 32);

    private record Pair(double suggested, double random) {}

    private final Map<Integer, List<Pair>> byAnswers = new TreeMap<>();

    void add(int answers, double suggested, double random) {
        byAnswers.computeIfAbsent(answers, absent -> new ArrayList<>()).add(new Pair(suggested, random));
    }

    void print() {
        StudyArguments.header("answers", "suggested %", "random %");
        byAnswers.forEach((answers, pairs) -> StudyArguments.row(
                answers,
                pairs.stream().mapToDouble(Pair::suggested).average().orElseThrow(),
                pairs.stream().mapToDouble(Pair::random).average().orElseThrow()));
    }
}
