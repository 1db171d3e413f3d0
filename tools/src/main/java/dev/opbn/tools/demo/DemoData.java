package dev.opbn.tools.demo;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.datasets.Oracles;
import dev.opbn.datasets.internal.io.AtomicFile;
import dev.opbn.datasets.internal.io.CsvOutput;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import dev.opbn.tools.demo.shapes.Shapes;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The demo's generated images and simulated answers.
 *
 * @param answers about the training items alone
 * @param testAnswers about the held-out items alone
 */
record DemoData(AnnotatedItems all, Items training, Judgments answers, Items heldOut, Judgments testAnswers) {
    static final List<String> QUESTIONS = List.of("shape", "colour", "light");

    private static final int TRAINING_ITEMS = 1000;
    private static final int HELD_OUT_ITEMS = 200;
    private static final int ANSWERS_PER_QUESTION = 10_000;
    private static final int TEST_ANSWERS_PER_QUESTION = 2000;

    static DemoData generate(long seed) {
        AnnotatedItems all = Shapes.generate(TRAINING_ITEMS + HELD_OUT_ITEMS, seed);
        int[] training = IntStream.range(0, TRAINING_ITEMS).toArray();
        int[] heldOut = IntStream.range(TRAINING_ITEMS, all.items().size()).toArray();
        return new DemoData(
                all,
                all.items().select(training),
                Oracles.simulate(all.attributes().select(training), QUESTIONS, ANSWERS_PER_QUESTION, 0, seed + 1),
                all.items().select(heldOut),
                Oracles.simulate(all.attributes().select(heldOut), QUESTIONS, TEST_ANSWERS_PER_QUESTION, 0, seed + 2));
    }

    void write(Path folder) {
        Shapes.write(all.items(), folder.resolve("items"));
        answers.write(folder.resolve("judgments.csv"));
        testAnswers.write(folder.resolve("held-out.csv"));
        AtomicFile.write(folder.resolve("attributes.csv"), out -> writeAttributes(new CsvOutput(out)));
    }

    private void writeAttributes(CsvOutput csv) {
        Attributes attributes = all.attributes();
        List<List<String>> columns = QUESTIONS.stream().map(attributes::text).toList();
        csv.text("id").row(QUESTIONS);
        for (int item = 0; item < attributes.ids().size(); item++) {
            csv.text(attributes.ids().get(item));
            for (List<String> column : columns) {
                csv.text(column.get(item));
            }
            csv.endRow();
        }
        csv.flush();
    }
}
