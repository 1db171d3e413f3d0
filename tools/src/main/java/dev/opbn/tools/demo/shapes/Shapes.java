package dev.opbn.tools.demo.shapes;

import dev.opbn.datasets.Attributes;
import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.InputException;
import dev.opbn.datasets.Items;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The demo's items: small shaded objects whose shape, colour and direction of light are drawn independently. */
public final class Shapes {
    private static final ImageShape IMAGE = new ImageShape(16, 16, 3);
    private static final int WIDEST_LIGHT = 90;
    private static final double SHIFT = 0.05;
    private static final double SCALE_JITTER = 0.05;

    private enum Colour {
        RED(0xE5402F),
        YELLOW(0xF7C325),
        GREEN(0x3DB254),
        BLUE(0x3580F0),
        PURPLE(0xB556DB);

        private final int rgb;

        Colour(int rgb) {
            this.rgb = rgb;
        }
    }

    private Shapes() {}

    /**
     * 16 x 16 RGB images with the classes {@code shape} and {@code colour}, and the number {@code light}: degrees from
     * -90 (the left) through 0 (above) to 90 (the right).
     */
    public static AnnotatedItems generate(int count, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String idFormat = "item-%0" + Math.max(4, Integer.toString(count - 1).length()) + "d.png";
        List<String> ids = new ArrayList<>();
        List<String> shapes = new ArrayList<>();
        List<String> colours = new ArrayList<>();
        double[] lights = new double[count];
        float[][] pixels = new float[count][];
        for (int i = 0; i < count; i++) {
            Solid solid = pick(random, Solid.values());
            Colour colour = pick(random, Colour.values());
            lights[i] = random.nextInt(2 * WIDEST_LIGHT + 1) - WIDEST_LIGHT;
            Scene scene = new Scene(
                    solid,
                    colour.rgb,
                    lights[i],
                    jitter(random, SHIFT),
                    jitter(random, SHIFT),
                    1 + jitter(random, SCALE_JITTER));
            pixels[i] = scene.render(IMAGE.width());
            ids.add(String.format(Locale.ROOT, idFormat, i));
            shapes.add(solid.name().toLowerCase(Locale.ROOT));
            colours.add(colour.name().toLowerCase(Locale.ROOT));
        }
        Items items = Items.ofImages(ids, pixels, IMAGE);
        return AnnotatedItems.labelled(
                items,
                Attributes.of(items.ids())
                        .withClasses("shape", shapes)
                        .withClasses("colour", colours)
                        .withNumbers("light", lights));
    }

    private static <T> T pick(SplittableRandom random, T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static double jitter(SplittableRandom random, double most) {
        return most * (2 * random.nextDouble() - 1);
    }

    /** Saves each item as a PNG named by its id, creating the folder if need be. */
    public static void write(Items items, Path folder) {
        try {
            Files.createDirectories(folder);
            for (int i = 0; i < items.size(); i++) {
                Files.write(folder.resolve(items.ids().get(i)), png(items.image(i)));
            }
        } catch (IOException e) {
            throw new InputException("Cannot write images to " + folder + " (" + e + "). Choose another place.", e);
        }
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Given a plain stream, ImageIO would buffer each image in a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        }
        return bytes.toByteArray();
    }
}
