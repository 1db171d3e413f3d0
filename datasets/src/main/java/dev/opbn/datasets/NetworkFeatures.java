package dev.opbn.datasets;

import static dev.opbn.datasets.internal.io.Words.counted;

import java.util.Arrays;

/** What a pretrained network made of each item: a row of finite numbers. Immutable. */
public final class NetworkFeatures {
    private final NetworkId network;
    private final int width;
    private final float[][] rows;

    private NetworkFeatures(NetworkId network, int width, float[][] rows) {
        this.network = network;
        this.width = width;
        this.rows = rows;
    }

    /** Copies the rows. */
    public static NetworkFeatures of(NetworkId network, float[][] rows) {
        int width = rows.length == 0 ? 0 : rows[0].length;
        float[][] copy = new float[rows.length][];
        for (int i = 0; i < rows.length; i++) {
            copy[i] = rows[i].clone();
            if (copy[i].length != width) {
                throw new InputException("Row " + i + " has " + counted(copy[i].length, "feature") + ", not " + width
                        + ". Give every item the same number.");
            }
            for (float value : copy[i]) {
                if (!Float.isFinite(value)) {
                    throw new InputException("Row " + i + " of the features of " + network.name() + " holds " + value
                            + ". A network's features must be finite.");
                }
            }
        }
        return new NetworkFeatures(network, width, copy);
    }

    public NetworkId network() {
        return network;
    }

    public int size() {
        return rows.length;
    }

    /** The number of features of each item. */
    public int width() {
        return width;
    }

    /** A copy of an item's features. */
    public float[] row(int index) {
        return rows[index].clone();
    }

    public void copyRow(int index, float[] into, int offset) {
        System.arraycopy(rows[index], 0, into, offset, width);
    }

    NetworkFeatures select(int[] positions) {
        return new NetworkFeatures(
                network, width, Arrays.stream(positions).mapToObj(i -> rows[i]).toArray(float[][]::new));
    }
}
