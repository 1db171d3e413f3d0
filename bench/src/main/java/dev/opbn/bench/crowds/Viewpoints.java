package dev.opbn.bench.crowds;

import dev.opbn.Model;
import dev.opbn.Trainer;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.evaluation.Annotator;
import dev.opbn.evaluation.GroupMask;
import dev.opbn.settings.Setting;
import dev.opbn.settings.Settings;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Sixty simulated annotators answer one question about the demo's items, a third of them by each attribute. */
public final class Viewpoints {
    private static final int ITEMS = 1000;
    private static final int EACH_THIRD = 20;
    private static final int ANSWERS_EACH = 200;

    private Viewpoints() {}

    public static void main(String[] arguments) {
        StudyArguments study = new StudyArguments(arguments);
        StudyArguments.header(
                "seed",
                "masks nearest their third's %",
                "called unreliable",
                "error, one mask %",
                "error, a mask each %");
        for (long seed : study.seeds()) {
            AnnotatedItems shapes = Shapes.generate(ITEMS, seed);
            Judgments answers = crowd(shapes.attributes(), 0.1, seed);
            Judgments clean = crowd(shapes.attributes(), 0, -seed);
            Trainer trainer = study.trainer(
                    Settings.none()
                            .with(Setting.HIDDEN, List.of(128))
                            .with(Setting.DIMENSIONS, 16)
                            .with(Setting.STEPS, 1200),
                    seed);
            Model model = trainer.with(Setting.MASK_BY, "annotator").train(shapes.items(), answers);
            StudyArguments.row(
                    seed,
                    nearestToOwnThird(model.groupMasks(), shapes.attributes().names()),
                    (double) model.annotators().stream()
                            .filter(Annotator::isUnreliable)
                            .count(),
                    error(trainer.train(shapes.items(), answers), clean),
                    error(model, clean));
        }
    }

    private static Judgments crowd(Attributes attributes, double noise, long seed) {
        Judgments byAttribute =
                Oracles.simulate(attributes, attributes.names(), EACH_THIRD * ANSWERS_EACH, noise, seed);
        Judgments.Builder builder = Judgments.builder();
        List<String> ids = byAttribute.ids();
        int[] dealt = new int[attributes.names().size()];
        for (int row = 0; row < byAttribute.size(); row++) {
            int third = byAttribute.question(row);
            builder.add(
                    Judgments.DEFAULT_QUESTION,
                    ids.get(byAttribute.anchor(row)),
                    ids.get(byAttribute.closer(row)),
                    ids.get(byAttribute.farther(row)),
                    byAttribute.questions().get(third) + "-" + dealt[third]++ % EACH_THIRD);
        }
        return builder.build();
    }

    private static double nearestToOwnThird(List<GroupMask> masks, List<String> thirds) {
        return 100.0
                * (double) masks.stream()
                        .filter(mask -> mask.group()
                                .startsWith(thirds.stream()
                                        .min(Comparator.comparingDouble(third -> gapToMean(mask, masks, third)))
                                        .orElseThrow()))
                        .count()
                / masks.size();
    }

    /** The squared distance from the mean of a third's other masks. */
    private static double gapToMean(GroupMask own, List<GroupMask> masks, String third) {
        List<GroupMask> others = masks.stream()
                .filter(mask -> mask.group().startsWith(third) && !mask.group().equals(own.group()))
                .toList();
        return IntStream.range(0, own.mask().length)
                .mapToDouble(h -> Math.pow(
                        own.mask()[h]
                                - others.stream()
                                        .mapToDouble(mask -> mask.mask()[h])
                                        .average()
                                        .orElseThrow(),
                        2))
                .sum();
    }

    private static double error(Model model, Judgments clean) {
        return 100 * (1 - model.embedding().evaluate(clean).overall().accuracy().value());
    }
}
