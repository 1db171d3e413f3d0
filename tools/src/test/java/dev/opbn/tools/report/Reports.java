package dev.opbn.tools.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opbn.Model;
import dev.opbn.Opbn;
import dev.opbn.Trainer;
import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgment;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.settings.Setting;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Small trained models, and the content of their reports. */
final class Reports {
    static final String LONG = "color-changing-metallic-paint-on-black-oxidized-steel-under-a-lamp-";
    static final List<String> QUESTIONS = List.of("shape", "colour", "light");
    static final AnnotatedItems SHAPES = Shapes.generate(100, 1);
    static final Judgments ANSWERS = Oracles.simulate(SHAPES.attributes(), QUESTIONS, 1000, 0.05, 1);

    static final Trainer TRAINER = Opbn.trainer()
            .threads(1)
            .with(Setting.STEPS, 150)
            .with(Setting.DIMENSIONS, 6)
            .with(Setting.HIDDEN, List.of(16))
            .with(Setting.ITEM_BATCH, 16)
            .with(Setting.TRIPLET_BATCH, 64)
            .with(Setting.ITEM_WEIGHT, 0.1)
            .with(Setting.JUDGMENT_WEIGHT, 500.0)
            .with(Setting.DROPOUT, 0.0)
            .with(Setting.VALIDATION, 0.0);
    static final Model OF_SHAPES = TRAINER.with(Setting.VALIDATION, 0.2).train(SHAPES.items(), ANSWERS);

    static final Model OF_A_LINE =
            TRAINER.with(Setting.STEPS, 300).with(Setting.VALIDATION, 0.2).train(everyKind());

    private Reports() {}

    /** Answers of every kind about ten items that lie on a line, in the order of their ids. */
    static Judgments everyKind() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            int[] at = random.ints(0, 10).distinct().limit(4).sorted().toArray();
            List<String> id = Arrays.stream(at).mapToObj(Integer::toString).toList();
            int cut = 1 + random.nextInt(9);
            List<String> all =
                    IntStream.range(0, 10).mapToObj(Integer::toString).toList();
            builder.add(Judgment.triplet(id.get(0), id.get(1), id.get(3)))
                    .add(Judgment.oddOneOut(id.get(1), id.get(2), id.get(at[1] - at[0] > at[3] - at[2] ? 0 : 3)))
                    .add(Judgment.quadruplet(id.get(1), id.get(2), id.get(0), id.get(3)))
                    .add(Judgment.ranking(id.get(0), id.subList(1, 3), id.subList(3, 4)))
                    .add(Judgment.similarity(id.get(0), id.get(3), 10 - at[3] + at[0]))
                    .add(Judgment.similarity(id.get(1), id.get(2), 10 - at[2] + at[1]))
                    .add(Judgment.sort(List.of(all.subList(0, cut), all.subList(cut, 10))));
        }
        return builder.build();
    }

    /** Twelve items in a grid, of which the group "rows" sees the rows, and "columns" the columns. "careless" guesses. */
    static Judgments twoGroups() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int person = 0; person < 13; person++) {
            double[] weights = person < 8 ? new double[] {1, 0.4} : new double[] {0.4, 1};
            for (int trial = 0; trial < 100; trial++) {
                int[] at = random.ints(0, 12).distinct().limit(3).toArray();
                IntToDoubleFunction distance = other -> Math.hypot(
                        weights[0] * Math.floorDiv(at[0], 3) - weights[0] * Math.floorDiv(at[other], 3),
                        weights[1] * (at[0] % 3 - at[other] % 3));
                int closer = person == 0 || distance.applyAsDouble(1) < distance.applyAsDouble(2) ? 1 : 2;
                builder.add(Judgment.triplet("i" + at[0], "i" + at[closer], "i" + at[3 - closer])
                        .annotator(person == 0 ? "careless" : LONG + person)
                        .column("group", person < 8 ? "rows" : "columns"));
            }
        }
        return builder.build();
    }

    /** Items with two features, of which the question "first" asks about one and "second" about the other. */
    static AnnotatedItems table(int count) {
        Random random = new Random(1);
        double[] first = random.doubles(count).toArray();
        double[] second = random.doubles(count).toArray();
        float[][] rows = new float[count][];
        Arrays.setAll(rows, i -> new float[] {(float) first[i], (float) second[i]});
        Items items = Items.of(rows);
        return new AnnotatedItems(
                items, Attributes.of(items.ids()).withNumbers("first", first).withNumbers("second", second));
    }

    static Sources ofShapes() {
        return sources(OF_SHAPES, SHAPES.items(), ANSWERS);
    }

    /** Every item, question, annotator and class has a long name, some with no place to break it. */
    static Sources withLongNames() {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int row = 0; row < 600; row++) {
            List<String> items = random.ints(0, 8)
                    .distinct()
                    .limit(3)
                    .sorted()
                    .mapToObj(item -> item + (item % 2 == 0 ? LONG : LONG.replace("-", "")))
                    .toList();
            int closer = row % 10 == 0 ? 2 : 1;
            builder.add(LONG + row % 2, items.get(0), items.get(closer), items.get(3 - closer), LONG + row % 3);
        }
        Judgments answers = builder.build();
        Model model = TRAINER.with(Setting.RELIABILITY, true)
                .with(Setting.MASK_BY, "annotator")
                .train(answers);
        Items items = Items.ofIds(answers.ids()).withLabels(Map.of(LONG + "label", answers.ids()));
        return disclosing(sources(model, items, answers), LONG + "label");
    }

    /** With the people's ids, and these columns of free text. */
    static Sources disclosing(Sources all, String... columns) {
        Disclosure disclosure = new Disclosure(true, List.of(columns));
        return new Sources(
                all.model(), all.items(), all.judgments(), all.labels(), all.itemsPath(), all.known(), disclosure);
    }

    /** A model of six people who answer at random. */
    static Model ofNoise(double validation) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(1);
        for (int row = 0; row < 3000; row++) {
            int[] items = random.ints(0, 10).distinct().limit(3).toArray();
            builder.add("noise", "i" + items[0], "i" + items[1], "i" + items[2], "p" + row % 6);
        }
        return TRAINER.with(Setting.RELIABILITY, true)
                .with(Setting.VALIDATION, validation)
                .train(builder.build());
    }

    static Sources sources(Model model, Items items, Judgments judgments) {
        return new Sources(model, items, judgments, null, null);
    }

    static JsonNode content(Model model, Items items, Judgments judgments) {
        return json(Content.json(sources(model, items, judgments), Analyses.NONE));
    }

    static JsonNode json(String text) {
        try {
            return new ObjectMapper().readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
