package dev.opbn.tools.reproduce;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.datasets.Attributes;
import dev.opbn.tools.figures.MaskChart;
import dev.opbn.tools.figures.Picture;
import dev.opbn.tools.figures.ScatterChart;
import dev.opbn.tools.figures.SideBySide;
import dev.opbn.tools.figures.maps.Tsne;
import dev.opbn.tools.reproduce.OracleProtocol.Pictured;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Figures of what each question's mask picks out of the latent space. */
final class SubspaceFigures {
    /** The paper's line between the dimensions that a question uses and the rest. */
    private static final float THRESHOLD = 0.2f;

    private static final int DEGREES_A_BAND = 20;

    private SubspaceFigures() {}

    static Picture masks(Pictured run) {
        return new MaskChart("The learned mask of each question", run.model().questions(), run.model()::mask);
    }

    /** A t-SNE map of the training items for each question, coloured by the attribute that it asks about. */
    static Picture maps(Pictured run) {
        return new SideBySide(run.model().questions().stream()
                .map(question -> map(run.model(), run.training().attributes(), question))
                .toList());
    }

    private static Picture map(Model model, Attributes truth, String question) {
        float[] mask = model.mask(question);
        int[] used =
                IntStream.range(0, mask.length).filter(h -> mask[h] > THRESHOLD).toArray();
        String subspace = used.length == 0
                ? "no mask above " + THRESHOLD + ", so all dimensions"
                : counted(used.length, "dimension") + " with a mask above " + THRESHOLD;
        int[] shown = used.length == 0 ? IntStream.range(0, mask.length).toArray() : used;
        float[][] places = Tsne.map(means(model.embedding(), shown), OracleProtocol.PICTURED_SEED);

        ScatterChart chart = new ScatterChart("Coloured by " + question + ": " + subspace, "t-SNE 1", "t-SNE 2");
        if (truth.isNumeric(question)) {
            double[] angles = truth.numbers(question);
            return chart.levels(groups(places, Comparator.comparingDouble(i -> angles[i]), i -> band(angles[i])));
        }
        List<String> classes = truth.text(question);
        return chart.classes(groups(places, Comparator.comparing(classes::get), classes::get));
    }

    private static float[][] means(Embedding embedding, int[] dimensions) {
        float[][] points = new float[embedding.size()][dimensions.length];
        for (int row = 0; row < points.length; row++) {
            float[] mean = embedding.mean(row);
            for (int i = 0; i < dimensions.length; i++) {
                points[row][i] = mean[dimensions[i]];
            }
        }
        return points;
    }

    private static Map<String, List<float[]>> groups(
            float[][] places, Comparator<Integer> order, IntFunction<String> name) {
        Map<String, List<float[]>> groups = new LinkedHashMap<>();
        IntStream.range(0, places.length)
                .boxed()
                .sorted(order)
                .forEachOrdered(i -> groups.computeIfAbsent(name.apply(i), first -> new ArrayList<>())
                        .add(places[i]));
        return groups;
    }

    private static String band(double degrees) {
        long from = (long) Math.floor(degrees / DEGREES_A_BAND) * DEGREES_A_BAND;
        return from + "° to " + (from + DEGREES_A_BAND - 1) + "°";
    }
}
