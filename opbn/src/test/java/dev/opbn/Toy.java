package dev.opbn;

import dev.opbn.datasets.Items;
import dev.opbn.datasets.Judgments;
import dev.opbn.settings.Setting;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Items with two independent attributes, "size" and "shade", mixed into six features. */
public record Toy(Items items, double[][] attributes) {
    public static final List<String> QUESTIONS = List.of("size", "shade");

    public static Toy of(int count, long seed) {
        Random random = new Random(seed);
        double[][] attributes = new double[count][];
        float[][] features = new float[count][6];
        for (int item = 0; item < count; item++) {
            attributes[item] = new double[] {random.nextGaussian(), random.nextGaussian()};
            for (int f = 0; f < 6; f++) {
                features[item][f] = (float) (Math.cos(f) * attributes[item][0]
                        + Math.sin(f) * attributes[item][1]
                        + 0.02 * random.nextGaussian());
            }
        }
        return new Toy(
                Items.of(
                        IntStream.range(0, count)
                                .mapToObj(i -> "toy" + seed + "-" + i)
                                .toList(),
                        features),
                attributes);
    }

    /** Small enough to train in a blink. */
    public static Trainer trainer() {
        return Opbn.trainer()
                .threads(1)
                .with(Setting.HIDDEN, List.of(16))
                .with(Setting.DIMENSIONS, 4)
                .with(Setting.STEPS, 400)
                .with(Setting.TRIPLET_BATCH, 128)
                .with(Setting.LEARNING_RATE, 0.01)
                .with(Setting.MASK_LEARNING_RATE, 0.05);
    }

    public static byte[] bytes(Model model) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        model.save(out);
        return out.toByteArray();
    }

    /** Clean answers to both questions. */
    public Judgments judgments(int count, long seed) {
        Judgments.Builder builder = Judgments.builder();
        Random random = new Random(seed);
        for (int i = 0; i < count; i++) {
            answer(builder, QUESTIONS.get(i % 2), i % 2, 0, null, random);
        }
        return builder.build();
    }

    /** Adds an answer by one attribute, which is wrong with the given chance. */
    public void answer(
            Judgments.Builder builder, String question, int attribute, double wrong, String annotator, Random random) {
        int[] t = random.ints(0, items.size()).distinct().limit(3).toArray();
        boolean first = (gap(t[0], t[1], attribute) < gap(t[0], t[2], attribute)) != (random.nextDouble() < wrong);
        List<String> ids = items.ids();
        builder.add(question, ids.get(t[0]), ids.get(t[first ? 1 : 2]), ids.get(t[first ? 2 : 1]), annotator);
    }

    private double gap(int a, int b, int attribute) {
        return Math.abs(attributes[a][attribute] - attributes[b][attribute]);
    }
}
