package dev.opbn.datasets.internal.image;

import dev.opbn.datasets.ImageShape;
import java.awt.image.BufferedImage;
import java.util.Arrays;

/** An image as the features that {@link ImageShape} describes. */
public record Pixels(float[] values, ImageShape shape) {
    /** The weights of ITU-R BT.601. */
    private static final double[] LUMA = {0.299, 0.587, 0.114};

    public boolean isGrey() {
        for (int i = 0; shape.channels() == 3 && i < values.length; i += 3) {
            if (values[i] != values[i + 1] || values[i] != values[i + 2]) {
                return false;
            }
        }
        return true;
    }

    /** Stretched to this shape, each new pixel being the mean of the area that it covers. */
    public Pixels as(ImageShape target) {
        int channels = shape.channels();
        float[] shorter = resample(values, 1, shape.height(), target.height(), shape.width() * channels);
        float[] resized = resample(shorter, target.height(), shape.width(), target.width(), channels);
        if (channels == target.channels()) {
            return new Pixels(resized, target);
        }
        float[] converted = new float[target.size()];
        for (int i = 0; i < converted.length; i++) {
            converted[i] = channels == 1
                    ? resized[i / 3]
                    : (float) (LUMA[0] * resized[3 * i] + LUMA[1] * resized[3 * i + 1] + LUMA[2] * resized[3 * i + 2]);
        }
        return new Pixels(converted, target);
    }

    /** Changes the middle axis of an {@code outer x from x inner} array to length {@code to}. */
    private static float[] resample(float[] source, int outer, int from, int to, int inner) {
        if (from == to) {
            return source;
        }
        float[] result = new float[outer * to * inner];
        double[] sums = new double[inner];
        for (int slice = 0; slice < outer; slice++) {
            for (int cell = 0; cell < to; cell++) {
                // In units of 1 / (from * to) of the axis, so that the overlaps are whole numbers.
                long start = (long) cell * from;
                long end = start + from;
                Arrays.fill(sums, 0);
                for (long old = start / to; old * to < end; old++) {
                    double overlap = (double) (Math.min(end, (old + 1) * to) - Math.max(start, old * to));
                    int offset = (slice * from + (int) old) * inner;
                    for (int i = 0; i < inner; i++) {
                        sums[i] += overlap * source[offset + i];
                    }
                }
                for (int i = 0; i < inner; i++) {
                    result[(slice * to + cell) * inner + i] = (float) (sums[i] / from);
                }
            }
        }
        return result;
    }

    /** Always RGB, since Java 2D puts a gamma curve on the grey image types. */
    public BufferedImage toImage() {
        BufferedImage image = new BufferedImage(shape.width(), shape.height(), BufferedImage.TYPE_INT_RGB);
        int[] samples = new int[3 * shape.width() * shape.height()];
        Arrays.setAll(
                samples, i -> Math.round(255 * Math.max(0, Math.min(1, values[shape.channels() == 3 ? i : i / 3]))));
        image.getRaster().setPixels(0, 0, shape.width(), shape.height(), samples);
        return image;
    }
}
