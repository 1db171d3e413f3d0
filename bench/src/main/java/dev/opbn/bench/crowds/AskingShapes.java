package dev.opbn.bench.crowds;

import dev.opbn.Model;
import dev.opbn.Suggestion;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.settings.Setting;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Asks about the demo's items, by {@code suggest} and at random. The oracles are wrong one time in ten, and toss a coin
 * when the attribute cannot decide, since nobody knows that before asking.
 */
public final class AskingShapes {
    private static final int ITEMS = 1000;
    private static final int EACH_ROUND = 600;
    private static final int ROUNDS = 6;
    private static final double WRONG = 0.1;

    private AskingShapes() {}

    public static void main(String[] arguments) {
        StudyArguments study = new StudyArguments(arguments);
        LearningCurves curves = new LearningCurves();
        for (long seed : study.seeds()) {
            AnnotatedItems shapes = Shapes.generate(ITEMS, seed);
            Attributes truth = shapes.attributes();
            Judgments clean = Oracles.simulate(truth, truth.names(), 5000, 0, -seed);
            Function<Judgments, Model> fit = answers -> study.trainer(
                            LearningCurves.SMALL_MODEL
                                    .with(Setting.ITEM_WEIGHT, 0.2)
                                    .with(Setting.JUDGMENT_WEIGHT, 10.0 * answers.size() / ITEMS),
                            seed)
                    .train(shapes.items(), answers);
            Random random = new Random(seed);
            Judgments atRandom = answer(randomTriplets(truth, random), truth, random);
            Judgments suggested = atRandom;
            for (int round = 0; round < ROUNDS; round++) {
                Model model = fit.apply(suggested);
                curves.add(
                        suggested.size(),
                        accuracy(model, clean),
                        accuracy(round == 0 ? model : fit.apply(atRandom), clean));
                atRandom = atRandom.plus(answer(randomTriplets(truth, random), truth, random));
                suggested =
                        suggested.plus(answer(model.embedding().suggest(EACH_ROUND, suggested, seed), truth, random));
            }
        }
        curves.print();
    }

    private static List<Suggestion> randomTriplets(Attributes truth, Random random) {
        return IntStream.range(0, EACH_ROUND)
                .mapToObj(i -> {
                    List<String> three = random.ints(0, ITEMS)
                            .distinct()
                            .limit(3)
                            .mapToObj(truth.ids()::get)
                            .toList();
                    return new Suggestion(
                            three.get(0),
                            three.get(1),
                            three.get(2),
                            truth.names().get(i % truth.names().size()));
                })
                .toList();
    }

    private static Judgments answer(List<Suggestion> triplets, Attributes truth, Random random) {
        Judgments.Builder builder = Judgments.builder();
        for (Suggestion asked : triplets) {
            double lead = gap(truth, asked, asked.right()) - gap(truth, asked, asked.left());
            boolean left = random.nextDouble() < (lead == 0 ? 0.5 : lead > 0 ? 1 - WRONG : WRONG);
            builder.add(
                    asked.question(),
                    asked.anchor(),
                    left ? asked.left() : asked.right(),
                    left ? asked.right() : asked.left());
        }
        return builder.build();
    }

    private static double gap(Attributes truth, Suggestion asked, String candidate) {
        int a = truth.ids().indexOf(asked.anchor());
        int b = truth.ids().indexOf(candidate);
        if (truth.isNumeric(asked.question())) {
            double[] values = truth.numbers(asked.question());
            return Math.abs(values[a] - values[b]);
        }
        int[] classes = truth.classes(asked.question());
        return classes[a] == classes[b] ? 0 : 1;
    }

    private static double accuracy(Model model, Judgments clean) {
        return 100 * model.embedding().evaluate(clean).overall().accuracy().value();
    }
}
