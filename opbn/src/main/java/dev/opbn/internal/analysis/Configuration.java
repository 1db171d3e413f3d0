package dev.opbn.internal.analysis;

import dev.opbn.Embedding;
import dev.opbn.Model;
import dev.opbn.internal.stats.Axes;
import dev.opbn.internal.stats.PointCloud;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.hipparchus.stat.regression.SimpleRegression;
import org.hipparchus.util.MathArrays;

/** The places of some items under one question, a row for each, measured from their centre. */
public final class Configuration {
    /** An axis narrower than this share of the whole is rounding error. */
    private static final double NOTHING = 1e-5;

    private static final int MOST_MEASURED = 500;

    private final DMatrixRMaj places;

    private Configuration(double[][] rows) {
        this(new DMatrixRMaj(rows));
        DMatrixRMaj sums = CommonOps_DDRM.sumCols(places, null);
        for (int i = 0; i < places.getNumElements(); i++) {
            places.minus(i, sums.get(i % places.numCols) / places.numRows);
        }
    }

    private Configuration(DMatrixRMaj centred) {
        places = centred;
    }

    public static Configuration of(Embedding items, String question) {
        return of(items, question, IntStream.range(0, items.size()).toArray());
    }

    public static Configuration of(Embedding items, String question, int[] rows) {
        return of(Arrays.stream(rows)
                .mapToObj(row -> items.coordinates(row, question))
                .toArray(float[][]::new));
    }

    public static Configuration of(float[][] rows) {
        return new Configuration(Arrays.stream(rows)
                .map(row -> IntStream.range(0, Math.max(1, row.length))
                        .mapToDouble(h -> h < row.length ? row[h] : 0)
                        .toArray())
                .toArray(double[][]::new));
    }

    /** At most this many of an embedding's draws, evenly spaced; none if its model has no posterior. */
    public static List<Embedding> draws(Model model, Embedding items, int most) {
        int count = model.hasUncertainty() ? Math.min(most, items.drawCount()) : 0;
        return IntStream.range(0, count)
                .mapToObj(i -> items.draw(i * items.drawCount() / count))
                .toList();
    }

    public int size() {
        return places.numRows;
    }

    public int width() {
        return places.numCols;
    }

    public double get(int item, int axis) {
        return places.get(item, axis);
    }

    public double[] column(int axis) {
        return CommonOps_DDRM.extractColumn(places, axis, null).data;
    }

    public Configuration rows(int[] rows) {
        return new Configuration(Arrays.stream(rows)
                .mapToObj(row -> CommonOps_DDRM.extractRow(places, row, null).data)
                .toArray(double[][]::new));
    }

    public Configuration columns(int[] axes) {
        int[] all = IntStream.range(0, size()).toArray();
        return new Configuration(CommonOps_DDRM.extract(places, all, all.length, axes, axes.length, null));
    }

    /** The first so many axes, of which any that are lacking hold zeros. */
    public Configuration leading(int count) {
        DMatrixRMaj some = new DMatrixRMaj(size(), count);
        CommonOps_DDRM.extract(places, 0, size(), 0, Math.min(count, width()), some, 0, 0);
        return new Configuration(some);
    }

    /** Sized so that the root mean square distance from the centre is this. */
    public Configuration ofRadius(double radius) {
        DMatrixRMaj sized = places.copy();
        CommonOps_DDRM.scale(norm() > 0 ? radius * Math.sqrt(size()) / norm() : 0, sized);
        return new Configuration(sized);
    }

    public double distance(int one, int other) {
        double[] data = places.data;
        int width = width();
        double sum = 0;
        for (int h = 0; h < width; h++) {
            double gap = data[one * width + h] - data[other * width + h];
            sum += gap * gap;
        }
        return Math.sqrt(sum);
    }

    public float[][] distances() {
        float[][] distances = new float[size()][size()];
        for (int a = 0; a < size(); a++) {
            for (int b = 0; b < a; b++) {
                distances[a][b] = (float) distance(a, b);
                distances[b][a] = distances[a][b];
            }
        }
        return distances;
    }

    /** The share of all the variance that lies along one axis. */
    public double share(int axis) {
        return Arrays.stream(column(axis)).map(value -> value * value).sum() / Math.pow(norm(), 2);
    }

    /** The share of the variance of another configuration's distances that these explain. */
    public double keeps(Configuration full) {
        int stride = (size() + MOST_MEASURED - 1) / MOST_MEASURED;
        SimpleRegression line = new SimpleRegression();
        for (int a = 0; a < size(); a += stride) {
            for (int b = 0; b < a; b += stride) {
                line.addData(distance(a, b), full.distance(a, b));
            }
        }
        return line.getRSquare();
    }

    /** The correlation of each of these axes with each of another configuration's. */
    public double[][] correlations(Configuration other) {
        DMatrixRMaj products = CommonOps_DDRM.multTransA(places, other.places, null);
        CommonOps_DDRM.divideRows(lengths(), products);
        CommonOps_DDRM.divideCols(products, other.lengths());
        return products.get2DData();
    }

    private double[] lengths() {
        return IntStream.range(0, width())
                .mapToDouble(axis -> MathArrays.safeNorm(column(axis)))
                .toArray();
    }

    /** Turned to its principal axes, the widest first. Each axis points the way of its largest loading. */
    public Configuration principal() {
        PointCloud.Axis[] all = PointCloud.principalAxes(places.get2DData());
        double least = Math.pow(NOTHING * norm(), 2);
        long wide = Arrays.stream(all).filter(axis -> axis.variance() > least).count();
        DMatrixRMaj axes = new DMatrixRMaj(Arrays.stream(all)
                .limit(Math.max(1, wide))
                .map(PointCloud.Axis::direction)
                .toArray(double[][]::new));
        return new Configuration(CommonOps_DDRM.multTransB(places, axes, null));
    }

    /** Procrustes: turned, perhaps mirrored, and brought to the size of a target with the same items. */
    public Configuration alignedTo(Configuration target) {
        DMatrixRMaj turn = Axes.nearestTurn(CommonOps_DDRM.multTransA(places, target.places, null));
        CommonOps_DDRM.scale(norm() > 0 ? target.norm() / norm() : 0, turn);
        return new Configuration(CommonOps_DDRM.mult(places, turn, null));
    }

    private double norm() {
        return NormOps_DDRM.normF(places);
    }
}
