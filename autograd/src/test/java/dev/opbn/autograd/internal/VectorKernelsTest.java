package dev.opbn.autograd.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.ejml.data.FMatrixRMaj;
import org.ejml.dense.row.CommonOps_FDRM;
import org.ejml.dense.row.RandomMatrices_FDRM;

/** The vector kernels against the scalar ones and EJML. The build runs this at each width, and without FMA. */
class VectorKernelsTest {
    private static final Kernels VECTOR = KernelSet.BEST.newKernels();
    private static final Kernels SCALAR = KernelSet.SCALAR.newKernels();

    interface Call {
        void on(Kernels k, float[][] v, int from, int to);
    }

    private static final List<Call> CALLS = List.of(
            (k, v, from, to) -> k.add(v[0], -0.3f, v[1], v[2], from, to),
            (k, v, from, to) -> k.multiply(v[0], v[1], v[2], from, to),
            (k, v, from, to) -> k.divide(v[0], v[1], v[2], from, to),
            (k, v, from, to) -> k.affine(v[0], 0.7f, 3, v[2], from, to),
            (k, v, from, to) -> k.addProduct(0.3f, v[0], v[1], v[2], from, to),
            (k, v, from, to) -> k.addQuadratic(v[0], v[1], 0.1f, 0.2f, 0.3f, v[2], from, to),
            (k, v, from, to) -> k.addRun(v[0], from, v[2], 0, to - from),
            (k, v, from, to) -> k.sqrt(v[0], v[2], from, to),
            (k, v, from, to) -> k.exp(30, v[0], v[2], from, to),
            (k, v, from, to) -> k.log(v[0], v[2], from, to),
            (k, v, from, to) -> k.logistic(2, v[0], 2, -1, v[2], from, to),
            (k, v, from, to) -> k.softplus(v[0], v[2], from, to),
            (k, v, from, to) -> k.uniform(-77_000_000_000L, v[2], from, to),
            (k, v, from, to) -> k.normal(12, v[1], v[2], from, to),
            (k, v, from, to) -> k.dropout(12, 0.3f, v[0], v[2], from, to),
            (k, v, from, to) -> {
                k.multiply(v[2], v[2], v[2], from, to);
                k.adam(new Kernels.AdamStep(0.1f, 0.9f, 0.99f, 1e-8f, 0.99f), v[0], v[1], v[2], v[3], from, to);
            },
            (k, v, from, to) -> {
                k.multiply(v[2], v[2], v[2], from, to);
                k.rmsProp(
                        new Kernels.RmsPropStep(0.1f, 0.95f, 0.9f, 1e-4f, 0.99f),
                        v[0],
                        new float[][] {v[1], v[2], v[3]},
                        v[4],
                        from,
                        to);
            });

    @Example
    void theKernelsThatWereAskedForRun() {
        List<String> flags = ManagementFactory.getRuntimeMXBean().getInputArguments();
        assertThat(VECTOR).isInstanceOf(VectorKernels.class);
        String bits = flags.contains("-XX:MaxVectorSize=16") ? "128" : System.getProperty("opbn.vectorBits", "");
        assertThat(KernelSet.BEST.name()).contains(bits + " bits");
        if (flags.contains("-XX:-UseFMA")) {
            assertThat(KernelSet.BEST.name()).endsWith("no FMA");
        }
    }

    @Property(seed = "1", tries = 40)
    void elementwiseKernelsGiveTheScalarBits(
            @ForAll @IntRange(max = 9) int from, @ForAll @IntRange(max = 99) int length, @ForAll long seed) {
        for (Call call : CALLS) {
            float[][] expected = inputs(seed);
            float[][] actual = inputs(seed);
            call.on(SCALAR, expected, from, from + length);
            call.on(VECTOR, actual, from, from + length);
            assertThat(actual).as("call %d", CALLS.indexOf(call)).isEqualTo(expected);
        }
        float[] x = inputs(seed)[1];
        assertThat(VECTOR.sum(x, from, from + length)).isCloseTo(SCALAR.sum(x, from, from + length), within(1e-4f));
    }

    @Example
    void compiledKernelsGiveTheScalarBits() {
        KernelSet.warmUp();
        elementwiseKernelsGiveTheScalarBits(3, 99, 1);
    }

    @Property(seed = "3", tries = 10)
    void pairKernelsMatchTheScalarOnes(@ForAll @IntRange(max = 600) int count, @ForAll long seed) {
        for (boolean inRuns : new boolean[] {false, true}) {
            assertClose(
                    distancesAndSlopes(KernelSet.BEST, count, inRuns, seed),
                    distancesAndSlopes(KernelSet.SCALAR, count, inRuns, seed),
                    1e-3f);
        }
    }

    /** AssertJ's own takes quadratic time. */
    private static void assertClose(float[] actual, float[] expected, float tolerance) {
        assertThat(actual).hasSameSizeAs(expected);
        assertThat(IntStream.range(0, actual.length).filter(i -> !(Math.abs(actual[i] - expected[i]) <= tolerance)))
                .as("the elements that differ")
                .isEmpty();
    }

    private static float[] distancesAndSlopes(KernelSet set, int count, boolean inRuns, long seed) {
        PairKernels k = set.newPairKernels();
        Random random = new Random(seed);
        float[][] v = new float[5][];
        Arrays.setAll(v, i -> RandomMatrices_FDRM.rectangle(20, 64, random).data);
        int[][] rows = new int[3][];
        Arrays.setAll(rows, i -> random.ints(count, 0, 5).toArray());
        if (inRuns) {
            Arrays.sort(rows[0]);
            Arrays.sort(rows[2]);
        }
        Pairs pairs = new Pairs(rows[0], rows[1], 64, v[0], rows[2]);
        PairKernels.Gaussians q = new PairKernels.Gaussians(v[1], v[2], v[3]);
        float[][] out = new float[10][Math.max(count, 5 * 64)];
        k.squaredDistances(pairs, v[1], out[0]);
        k.addSquaredDistanceGradients(pairs, v[1], v[4], out[1], out[2]);
        k.symmetricKl(pairs, q, out[3]);
        k.addSymmetricKlGradients(pairs, q, v[4], out[4], out[5], out[6]);
        k.products().products(pairs, v[1], out[7]);
        k.products().addRowGradients(pairs, v[1], v[4], out[8]);
        k.products().addMaskGradients(pairs, v[1], v[4], out[9]);
        return new FMatrixRMaj(out).data;
    }

    @Example
    void functionsAreAccurateToAFewUlps() {
        assertAccurate((k, v, from, to) -> k.exp(1, v[0], v[1], from, to), Math::exp, x -> x);
        assertAccurate((k, v, from, to) -> k.log(v[0], v[1], from, to), Math::log, Math::exp);
        assertAccurate((k, v, from, to) -> k.log(v[0], v[1], from, to), Math::log, x -> 1 + x / 100);
        assertAccurate((k, v, from, to) -> k.softplus(v[0], v[1], from, to), x -> Math.log1p(Math.exp(x)), x -> x);
        assertAccurate(
                (k, v, from, to) -> k.logistic(1, v[0], 1, 0, v[1], from, to), x -> 1 / (1 + Math.exp(-x)), x -> x);
    }

    @Property(seed = "2", tries = 40)
    void productsMatchEjml(
            @ForAll @IntRange(min = 1, max = 23) int rows,
            @ForAll @IntRange(max = 40) int depth,
            @ForAll @IntRange(min = 1, max = 70) int columns) {
        assertProductsMatch(rows, depth, columns);
    }

    @Example
    void productsOfSeveralBlocksMatchEjml() {
        assertProductsMatch(139, 9, 275);
        assertProductsMatch(263, 7, 531);
        assertProductsMatch(37, 1031, 43);
        assertProductsMatch(13, 1031, 83);
        assertProductsMatch(48, 532, 48);
    }

    private static void assertProductsMatch(int rows, int depth, int columns) {
        Random random = new Random(rows);
        FMatrixRMaj a = RandomMatrices_FDRM.rectangle(rows, depth, -1, 1, random);
        FMatrixRMaj b = RandomMatrices_FDRM.rectangle(depth, columns, -1, 1, random);
        FMatrixRMaj expected = CommonOps_FDRM.mult(a, b, null);
        for (KernelSet set : List.of(KernelSet.BEST, KernelSet.SCALAR)) {
            try (Workers workers = new Workers(2, set)) {
                for (int transposed = 0; transposed < 3; transposed++) {
                    FMatrixRMaj c = RandomMatrices_FDRM.rectangle(rows, columns, random);
                    new Product(
                                    transposed == 1 ? CommonOps_FDRM.transpose(a, null) : a,
                                    transposed == 1,
                                    transposed == 2 ? CommonOps_FDRM.transpose(b, null) : b,
                                    transposed == 2,
                                    c,
                                    false,
                                    null)
                            .run(workers);
                    assertClose(c.data, expected.data, 1e-4f);
                }
            }
        }
    }

    private static void assertAccurate(Call call, DoubleUnaryOperator exact, DoubleUnaryOperator argument) {
        float[][] v = new float[2][2001];
        for (int i = 0; i < v[0].length; i++) {
            v[0][i] = (float) argument.applyAsDouble((i - 1000) * 0.079);
        }
        call.on(VECTOR, v, 0, v[0].length);
        for (int i = 0; i < v[0].length; i++) {
            double expected = exact.applyAsDouble(v[0][i]);
            assertThat((double) v[1][i]).isCloseTo(expected, within(6e-7 * Math.abs(expected)));
        }
    }

    private static float[][] inputs(long seed) {
        Random random = new Random(seed);
        float[][] v = new float[5][];
        Arrays.setAll(v, i -> RandomMatrices_FDRM.rectangle(1, 110, -4, 4, random).data);
        float[] special = {0, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, 1e-40f, 1e-31f};
        System.arraycopy(special, 0, v[0], 12, special.length);
        return v;
    }
}
