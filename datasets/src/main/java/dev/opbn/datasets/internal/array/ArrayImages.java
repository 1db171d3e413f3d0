package dev.opbn.datasets.internal.array;

import dev.opbn.datasets.ImageShape;
import dev.opbn.datasets.internal.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of an array are images.
 *
 * @param channelsFirst whether a row holds one whole channel after another, as PyTorch's do
 * @param white the value of full brightness
 */
public record ArrayImages(ImageShape shape, boolean channelsFirst, float white) {
    /** Null unless the rows have the shape and the range of images. */
    public static @Nullable ArrayImages in(ArrayFile array) {
        int[] axes = array.rowShape();
        boolean channelsLast = axes.length == 3 && isChannels(axes[2]);
        boolean channelsFirst = axes.length == 3 && !channelsLast && isChannels(axes[0]);
        if (axes.length != 2 && !channelsLast && !channelsFirst) {
            return null;
        }
        ImageShape shape = channelsFirst
                ? new ImageShape(axes[1], axes[2], axes[0])
                : new ImageShape(axes[0], axes[1], channelsLast ? axes[2] : 1);
        float white =
                switch (array.type()) {
                    case B1 -> 1;
                    case U1 -> 255;
                    case U2 -> 65_535;
                    default -> whiteByRange(array);
                };
        return Float.isNaN(white) ? null : new ArrayImages(shape, channelsFirst, white);
    }

    private static boolean isChannels(int length) {
        return length == 1 || length == 3;
    }

    /** 1 for values from 0 to 1, and 255 for whole numbers up to that; otherwise {@code NaN}. */
    private static float whiteByRange(ArrayFile surveyed) {
        boolean fractions = true;
        boolean bytes = true;
        try (ArrayFile array = surveyed.again()) {
            double[] values = new double[array.width()];
            for (int row = 0; row < array.rows() && (fractions || bytes); row++) {
                array.next(values);
                for (double value : values) {
                    fractions = fractions && value >= 0 && value <= 1;
                    bytes = bytes && value >= 0 && value <= 255 && value == Math.rint(value);
                }
            }
        }
        if (fractions) {
            return 1;
        }
        return bytes ? 255 : Float.NaN;
    }

    public Pixels pixels(double[] row) {
        int channels = shape.channels();
        int area = row.length / channels;
        float[] values = new float[row.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) row[channelsFirst ? i % channels * area + i / channels : i] / white;
        }
        return new Pixels(values, shape);
    }
}
