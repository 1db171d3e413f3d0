package dev.opbn.datasets;

/**
 * How an item's features form an image: row by row, with the channels interleaved and values from 0 to 1.
 *
 * @param channels 1 for grey, or 3 for red, green and blue
 */
public record ImageShape(int height, int width, int channels) {
    public ImageShape {
        if (height < 1 || width < 1 || (channels != 1 && channels != 3)) {
            throw new InputException("An image needs sides of at least 1 and either 1 or 3 channels, not " + height
                    + " x " + width + " x " + channels + ".");
        }
        if ((long) height * width > Integer.MAX_VALUE / channels) {
            throw new InputException("An image of " + height + " x " + width + " is too large. Choose a smaller size.");
        }
    }

    /** The number of features. */
    public int size() {
        return height * width * channels;
    }
}
