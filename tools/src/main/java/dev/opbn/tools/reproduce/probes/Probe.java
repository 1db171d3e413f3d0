package dev.opbn.tools.reproduce.probes;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/**
 * Linear models with an L2 weight of 1, fitted on the training points and scored on the test points. Both sets are
 * standardised by the training points' means and sds. The intercept is not penalised.
 */
public final class Probe {
    private final DMatrixRMaj training;
    private final DMatrixRMaj test;
    /** X'X of the training points. */
    private final DMatrixRMaj gram;
    /** The Hessian of the L2 penalty. */
    private final DMatrixRMaj penalty;

    public Probe(float[][] trainingPoints, float[][] testPoints) {
        int width = trainingPoints[0].length;
        training = new DMatrixRMaj(trainingPoints.length, width + 1);
        test = new DMatrixRMaj(testPoints.length, width + 1);
        training.fill(1);
        test.fill(1);
        for (int column = 0; column < width; column++) {
            standardise(column, trainingPoints, testPoints);
        }
        gram = CommonOps_DDRM.multTransA(training, training, null);
        penalty = CommonOps_DDRM.identity(width + 1);
        penalty.set(width, width, 0);
    }

    /** The root mean squared deviation of ridge regression. */
    public double rmsd(double[] trainingValues, double[] testValues) {
        DMatrixRMaj weights = new DMatrixRMaj(0, 0);
        CommonOps_DDRM.solve(
                CommonOps_DDRM.add(gram, penalty, null),
                CommonOps_DDRM.multTransA(training, new DMatrixRMaj(trainingValues), null),
                weights);
        DMatrixRMaj errors = CommonOps_DDRM.mult(test, weights, null);
        CommonOps_DDRM.subtractEquals(errors, new DMatrixRMaj(testValues));
        return Math.sqrt(CommonOps_DDRM.dot(errors, errors) / testValues.length);
    }

    /** The share of test points that multinomial logistic regression puts in a wrong class. Classes count from 0. */
    public double error(int[] trainingClasses, int[] testClasses) {
        DMatrixRMaj logits = CommonOps_DDRM.mult(test, logisticWeights(trainingClasses), null);
        long wrong = IntStream.range(0, testClasses.length)
                .filter(row -> likeliest(logits, row) != testClasses[row])
                .count();
        return (double) wrong / testClasses.length;
    }

    /** A column for each class, with the intercept in the last row. */
    DMatrixRMaj logisticWeights(int[] trainingClasses) {
        return new LogisticRegression(training, gram, penalty, trainingClasses).fit();
    }

    private void standardise(int column, float[][] trainingPoints, float[][] testPoints) {
        double[] values = Arrays.stream(trainingPoints)
                .mapToDouble(point -> point[column])
                .toArray();
        double mean = Arrays.stream(values).sum() / values.length;
        double variance =
                Arrays.stream(values).map(v -> (v - mean) * (v - mean)).sum() / values.length;
        double scale = variance > 0 ? 1 / Math.sqrt(variance) : 0;
        for (int row = 0; row < values.length; row++) {
            training.set(row, column, scale * (values[row] - mean));
        }
        for (int row = 0; row < testPoints.length; row++) {
            test.set(row, column, scale * (testPoints[row][column] - mean));
        }
    }

    private static int likeliest(DMatrixRMaj logits, int row) {
        return IntStream.range(0, logits.numCols)
                .reduce(0, (best, column) -> logits.get(row, column) > logits.get(row, best) ? column : best);
    }
}
