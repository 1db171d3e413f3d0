package dev.opbn.tools.reproduce;

import static dev.opbn.datasets.internal.io.Words.counted;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.ItemOptions;
import dev.opbn.datasets.Items;
import dev.opbn.datasets.internal.io.Heap;
import dev.opbn.tools.demo.shapes.AnnotatedItems;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** MNIST's training digits, each turned clockwise by five angles. */
public final class RotatedDigits {
    private static final int[] ANGLES = {15, 30, 45, 60, 75};
    private static final int CLASSES = 10;
    private static final int BATCH = 1000;

    private RotatedDigits() {}

    /**
     * Draws {@code perClass} digits of each class. The five turns of a digit are adjacent items, and the attributes
     * are the class {@code source}, the number {@code angle} and the class {@code label}.
     */
    public static AnnotatedItems read(Path mnistFolder, int perClass, long seed) {
        Path labelFile = find(mnistFolder, "train-labels-idx1-ubyte");
        Items labels = Items.read(labelFile);
        BitSet chosen = choose(labels, perClass, seed, labelFile);

        List<String> ids = new ArrayList<>();
        List<float[]> rows = new ArrayList<>();
        Path imageFile = find(mnistFolder, "train-images-idx3-ubyte");
        Set<ImageShape> shapes = new HashSet<>();
        Items.stream(imageFile, ItemOptions.defaults(), BATCH, digits -> {
            ImageShape shape =
                    digits.imageShape().filter(image -> image.channels() == 1).orElseThrow(() -> mismatch(imageFile));
            shapes.add(shape);
            // Twice, since Items copies its rows.
            Heap.require(
                    imageFile, "the digits", 2L * chosen.cardinality() * ANGLES.length * shape.size() * Float.BYTES);
            for (int row = 0; row < digits.size(); row++) {
                int source = Integer.parseInt(digits.ids().get(row));
                if (source >= labels.size()) {
                    throw mismatch(imageFile);
                }
                if (chosen.get(source)) {
                    for (int angle : ANGLES) {
                        ids.add("digit-" + source + "-" + angle);
                        rows.add(turnedClockwise(digits.row(row), shape, angle));
                    }
                }
            }
        });
        if (ids.size() < chosen.cardinality() * ANGLES.length) {
            throw mismatch(imageFile);
        }
        int[] sources = chosen.stream()
                .flatMap(source -> Arrays.stream(ANGLES).map(angle -> source))
                .toArray();
        Items items = Items.ofImages(
                ids, rows.toArray(float[][]::new), shapes.iterator().next());
        Attributes attributes = Attributes.of(items.ids())
                .withClasses(
                        "source",
                        Arrays.stream(sources).mapToObj(Integer::toString).toList())
                .withNumbers(
                        "angle",
                        IntStream.range(0, sources.length)
                                .mapToDouble(i -> ANGLES[i % ANGLES.length])
                                .toArray())
                .withClasses(
                        "label",
                        Arrays.stream(sources)
                                .mapToObj(i -> Integer.toString(label(labels, i)))
                                .toList());
        return AnnotatedItems.labelled(items, attributes);
    }

    private static InputException mismatch(Path imageFile) {
        return new InputException(imageFile + " does not hold a grey image for each label. Download MNIST again.");
    }

    private static Path find(Path folder, String name) {
        return Stream.of(name + ".gz", name, name.replace("-idx", ".idx"))
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(() ->
                        new InputException(folder + " has no " + name + ".gz. Give the folder of MNIST's IDX files."));
    }

    private static int label(Items labels, int index) {
        return (int) labels.row(index)[0];
    }

    private static BitSet choose(Items labels, int perClass, long seed, Path file) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet chosen = new BitSet();
        for (int digit = 0; digit < CLASSES; digit++) {
            int wanted = digit;
            int[] ofClass = IntStream.range(0, labels.size())
                    .filter(i -> label(labels, i) == wanted)
                    .toArray();
            if (perClass < 1 || perClass > ofClass.length) {
                throw new InputException(file + " has " + counted(ofClass.length, "digit") + " of class " + digit
                        + ", so " + perClass + " cannot be drawn. Ask for at least 1 and at most that many.");
            }
            IntArrays.shuffle(ofClass, new Random(random.nextLong()));
            Arrays.stream(ofClass).limit(perClass).forEach(chosen::set);
        }
        return chosen;
    }

    /** About the centre, with bilinear interpolation and black outside. */
    private static float[] turnedClockwise(float[] digit, ImageShape shape, int degrees) {
        int height = shape.height();
        int width = shape.width();
        double sin = StrictMath.sin(StrictMath.toRadians(degrees));
        double cos = StrictMath.cos(StrictMath.toRadians(degrees));
        double centreX = (width - 1) / 2.0;
        double centreY = (height - 1) / 2.0;
        float[] turned = new float[height * width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double fromX = centreX + cos * (x - centreX) + sin * (y - centreY);
                double fromY = centreY - sin * (x - centreX) + cos * (y - centreY);
                turned[y * width + x] = interpolate(digit, shape, fromX, fromY);
            }
        }
        return turned;
    }

    private static float interpolate(float[] digit, ImageShape shape, double x, double y) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        int width = shape.width();
        double sum = 0;
        for (int row = Math.max(top, 0); row < Math.min(top + 2, shape.height()); row++) {
            for (int column = Math.max(left, 0); column < Math.min(left + 2, width); column++) {
                sum += (1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * digit[row * width + column];
            }
        }
        return (float) sum;
    }
}
