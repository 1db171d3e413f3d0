package dev.opbn.autograd;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** Every op against a double-precision reference, on shapes that leave ragged edges for vectors and tiles. */
class OpGradientsTest {
    record Case(int rows, int columns, long seed) {
        Parameter signed(int stream) {
            return Parameter.normal(rows, columns, 1.5f, Noise.of(seed).at(stream));
        }

        int[] indices(int stream, int count, int bound) {
            return IntStream.range(0, count)
                    .map(i -> Noise.of(seed).at(stream).integer(i, bound))
                    .toArray();
        }

        Parameter positive(int stream) {
            Parameter parameter = signed(stream);
            float[] data = parameter.value().data;
            for (int i = 0; i < data.length; i++) {
                data[i] = Math.abs(data[i]) + 0.2f;
            }
            return parameter;
        }
    }

    interface Formula {
        double at(double a, double b, double positive);
    }

    interface Op {
        Tensor of(Tensor a, Tensor b, Tensor positive);
    }

    enum Elementwise {
        PLUS((a, b, p) -> a.plus(b), (a, b, p) -> a + b),
        MINUS((a, b, p) -> a.minus(b), (a, b, p) -> a - b),
        TIMES((a, b, p) -> a.times(b), (a, b, p) -> a * b),
        DIVIDED_BY((a, b, p) -> a.dividedBy(p), (a, b, p) -> a / p),
        AFFINE((a, b, p) -> a.times(3).plus(2).negated(), (a, b, p) -> -(3 * a + 2)),
        SQUARE((a, b, p) -> a.square(), (a, b, p) -> a * a),
        SQRT((a, b, p) -> p.sqrt(), (a, b, p) -> Math.sqrt(p)),

        EXP((a, b, p) -> a.exp(), (a, b, p) -> Math.exp(a)),
        LOG((a, b, p) -> p.log(), (a, b, p) -> Math.log(p)),
        TANH((a, b, p) -> a.tanh(), (a, b, p) -> Math.tanh(a)),
        SIGMOID((a, b, p) -> a.sigmoid(), (a, b, p) -> sigmoid(a)),
        SOFTPLUS((a, b, p) -> a.softplus(), (a, b, p) -> Math.log1p(Math.exp(a))),
        RECTIFIED((a, b, p) -> p.rectified().plus(p.negated().rectified().times(a)), (a, b, p) -> p),
        LOG_SIGMOID((a, b, p) -> a.logSigmoid(), (a, b, p) -> Math.log(sigmoid(a))),
        SILU((a, b, p) -> a.silu(), (a, b, p) -> a * sigmoid(a)),
        IS_NEGATIVE((a, b, p) -> a.isNegative().times(b), (a, b, p) -> a < 0 ? b : 0),
        SHARED_INPUT((a, b, p) -> a.times(a).plus(a), (a, b, p) -> a * a + a),
        NORMAL(
                Tensor::normalLogDensity,
                (a, b, p) -> -Math.pow((a - b) / p, 2) / 2 - Math.log(p * Math.sqrt(2 * Math.PI))),
        BERNOULLI(
                (a, b, p) -> a.bernoulliLogDensity(b),
                (a, b, p) -> a * Math.log(sigmoid(b)) + (1 - a) * Math.log(sigmoid(-b)));

        @SuppressWarnings("ImmutableEnumChecker")
        final Op op;

        @SuppressWarnings("ImmutableEnumChecker")
        final Formula formula;

        Elementwise(Op op, Formula formula) {
            this.op = op;
            this.formula = formula;
        }
    }

    @Provide
    Arbitrary<Case> cases() {
        return Combinators.combine(
                        Arbitraries.integers().between(1, 23),
                        Arbitraries.integers().between(1, 131),
                        Arbitraries.longs())
                .as(Case::new);
    }

    @Property(seed = "1", tries = 25)
    void elementwiseOps(@ForAll("cases") Case c) {
        List<Parameter> inputs = List.of(c.signed(0), c.signed(1), c.positive(2));
        for (Elementwise e : Elementwise.values()) {
            check(
                    inputs,
                    t -> e.op.of(t.use(inputs.get(0)), t.use(inputs.get(1)), t.use(inputs.get(2))),
                    x -> i -> e.formula.at(x[0][i], x[1][i], x[2][i]));
        }
    }

    @Property(seed = "1", tries = 25)
    void powers(@ForAll("cases") Case c) {
        Parameter base = c.positive(0);
        Parameter exponent = Parameter.normal(1, 1, 0.5f, Noise.of(c.seed));
        check(List.of(base, exponent), t -> t.use(base).power(t.use(exponent)), x -> i -> Math.pow(x[0][i], x[1][0]));
    }

    @Property(seed = "2", tries = 40)
    void matrixProducts(@ForAll("cases") Case c, @ForAll @IntRange(min = 1, max = 37) int outputs) {
        Parameter x = c.signed(0);
        Dense layer = new Dense(new Case(c.columns, outputs, c.seed).signed(1), new Case(1, outputs, c.seed).signed(2));
        Parameter w = layer.parameters().get(0);
        Function<double[][], IntToDoubleFunction> product = v -> i -> IntStream.range(0, c.columns)
                .mapToDouble(k -> v[0][i / outputs * c.columns + k] * v[1][k * outputs + i % outputs])
                .sum();
        // Two uses, so that one product overwrites the gradients and the other adds to them.
        check(
                List.of(x, w, layer.parameters().get(1)),
                t -> layer.apply(t.use(x)).plus(t.use(x).matmul(t.use(w))),
                v -> i -> 2 * product.apply(v).applyAsDouble(i) + v[2][i % outputs]);
    }

    @Property(seed = "3", tries = 40)
    void selections(@ForAll("cases") Case c) {
        Parameter x = c.signed(0);
        int[] rows = c.indices(1, 30, c.rows);
        check(List.of(x), t -> t.use(x).rows(rows), v -> i -> v[0][rows[i / c.columns] * c.columns + i % c.columns]);
        int from = c.columns / 3;
        int width = c.columns - from;
        check(
                List.of(x),
                t -> t.use(x).columns(from, c.columns),
                v -> i -> v[0][i / width * c.columns + from + i % width]);
    }

    @Property(seed = "31", tries = 30)
    void aNumberRowOrColumnStandsForMany(@ForAll("cases") Case c) {
        Parameter x = c.signed(0);
        for (Case shape :
                List.of(new Case(1, 1, c.seed), new Case(1, c.columns, c.seed), new Case(c.rows, 1, c.seed))) {
            Parameter y = shape.positive(1);
            IntUnaryOperator at = i -> i / c.columns % shape.rows * shape.columns + i % c.columns % shape.columns;
            check(
                    List.of(x, y),
                    t -> t.use(x).times(t.use(y)).plus(t.use(y)),
                    v -> i -> (v[0][i] + 1) * v[1][at.applyAsInt(i)]);
            check(
                    List.of(x, y),
                    t -> t.use(x).dividedBy(t.use(y)).minus(t.use(y)),
                    v -> i -> v[0][i] / v[1][at.applyAsInt(i)] - v[1][at.applyAsInt(i)]);
        }
    }

    @Property(seed = "32", tries = 30)
    void slicesRepeatsAndSumsByRow(@ForAll("cases") Case c) {
        Parameter x = c.signed(0);
        int first = c.columns / 2;
        check(List.of(x), t -> t.use(x).slice(first, c.rows, c.columns - first), v -> i -> v[0][first + i]);
        int[] starts = IntStream.rangeClosed(0, c.rows).map(row -> row * row).toArray();
        check(List.of(x), t -> t.use(x).slice(0, c.rows, 1).repeated(starts), v -> i -> v[0][(int) Math.sqrt(i)]);
        int[] numbers = c.indices(1, c.rows, 5);
        check(
                List.of(x),
                t -> t.use(x).sumsByRow(numbers, 5),
                v -> i -> IntStream.range(0, c.rows)
                        .filter(row -> numbers[row] == i / c.columns)
                        .mapToDouble(row -> v[0][row * c.columns + i % c.columns])
                        .sum());
    }

    @Property(seed = "4", tries = 40)
    void reductions(@ForAll("cases") Case c) {
        Parameter x = c.signed(0);
        check(List.of(x), t -> t.use(x).sum(), v -> i -> Arrays.stream(v[0]).sum());
        check(List.of(x), t -> t.use(x).mean(), v -> i -> Arrays.stream(v[0]).sum() / v[0].length);
        check(
                List.of(x),
                t -> t.use(x).rowSums(),
                v -> i ->
                        Arrays.stream(v[0], i * c.columns, (i + 1) * c.columns).sum());
    }

    @Property(seed = "5", tries = 20)
    void dropout(@ForAll("cases") Case c) {
        Parameter x = c.positive(0);
        try (Tape tape = new Tape(1)) {
            float[] kept = tape.use(x).dropout(0.25f, Noise.of(c.seed)).toArray();
            check(
                    List.of(x),
                    t -> t.use(x).dropout(0.25f, Noise.of(c.seed)),
                    v -> i -> kept[i] == 0 ? 0 : v[0][i] / 0.75);
        }
    }

    @Property(seed = "6", tries = 40)
    void distancesOfPairs(@ForAll("cases") Case c) {
        Parameter mean = c.signed(0);
        Parameter logSd = Parameter.normal(c.rows, c.columns, 0.4f, Noise.of(c.seed));
        Parameter masks = new Case(3, c.columns, c.seed).positive(1);
        List<Parameter> inputs = List.of(mean, logSd, masks);
        int[] a = c.indices(2, 37, c.rows);
        int[] b = c.indices(3, 37, c.rows);
        int[] m = c.indices(4, 37, 3);
        Term squared = (v, i, j) -> Math.pow(v[0][i] - v[0][j], 2);
        Term kl = (v, i, j) -> (Math.exp(2 * v[1][i]) + squared.of(v, i, j)) / Math.exp(2 * v[1][j]) / 2 - 0.5;
        Term symmetric = (v, i, j) -> (kl.of(v, i, j) + kl.of(v, j, i)) / 2;
        check(inputs, t -> t.use(mean).squaredDistances(a, b), squared.summed(c.columns, a, b, null));
        check(inputs, t -> t.use(mean).squaredDistances(a, b, t.use(masks), m), squared.summed(c.columns, a, b, m));
        check(inputs, t -> t.use(mean).symmetricKl(t.use(logSd), a, b), symmetric.summed(c.columns, a, b, null));
        check(
                inputs,
                t -> t.use(mean).symmetricKl(t.use(logSd), a, b, t.use(masks), m),
                symmetric.summed(c.columns, a, b, m));
    }

    @Property(seed = "16", tries = 40)
    void innerProducts(@ForAll("cases") Case c) {
        Parameter x = c.signed(0);
        Parameter masks = new Case(3, c.columns, c.seed).positive(1);
        int[] a = c.indices(2, 37, c.rows);
        int[] b = c.indices(3, 37, c.rows);
        int[] m = c.indices(4, 37, 3);
        Term product = (v, i, j) -> v[0][i] * v[0][j];
        check(
                List.of(x, c.signed(5), masks),
                t -> t.use(x).innerProducts(a, b, t.use(masks), m),
                product.summed(c.columns, a, b, m));
    }

    /** What the elements at two indices add to a distance. */
    interface Term {
        double of(double[][] v, int i, int j);

        default Function<double[][], IntToDoubleFunction> summed(int width, int[] a, int[] b, int[] masks) {
            return v -> p -> IntStream.range(0, width)
                    .mapToDouble(h -> of(v, a[p] * width + h, b[p] * width + h)
                            * (masks == null ? 1 : v[2][masks[p] * width + h]))
                    .sum();
        }
    }

    @Property(seed = "7", tries = 60)
    void plackettLuce(@ForAll("cases") Case c, @ForAll boolean allOfTwo, @ForAll boolean farApart) {
        int[] starts = new int[c.columns + 1];
        int[] picks = new int[c.columns];
        for (int t = 0; t < picks.length; t++) {
            int options = allOfTwo ? 2 : Noise.of(c.seed).integer(2L * t, 9);
            starts[t + 1] = starts[t] + options;
            picks[t] = allOfTwo ? 1 + t % 2 : Noise.of(c.seed).integer(2L * t + 1, options + 1);
        }
        Parameter u = Parameter.normal(starts[picks.length], 1, farApart ? 100 : 2, Noise.of(c.seed));
        check(
                List.of(u),
                t -> t.use(u).plackettLuce(starts, picks),
                v -> t -> IntStream.range(starts[t], starts[t] + picks[t])
                        .mapToDouble(j -> -Math.log(Arrays.stream(v[0], j, starts[t + 1])
                                .map(x -> Math.exp(x - v[0][j]))
                                .sum()))
                        .sum());
    }

    @Property(seed = "8", tries = 20)
    void posteriors(@ForAll("cases") Case c) {
        List<Parameter> q = List.of(c.signed(0), Parameter.normal(c.rows, c.columns, 0.5f, Noise.of(c.seed)));
        float[] draws = Parameter.normal(c.rows, c.columns, 1, Noise.of(3)).value().data;
        check(
                q,
                t -> t.use(q.get(0)).perturbed(t.use(q.get(1)), Noise.of(3)),
                v -> i -> v[0][i] + Math.exp(v[1][i]) * draws[i]);
        check(
                q,
                t -> t.use(q.get(0)).klToStandardNormal(t.use(q.get(1))),
                v -> only -> IntStream.range(0, v[0].length)
                        .mapToDouble(i -> (v[0][i] * v[0][i] + Math.exp(2 * v[1][i]) - 1) / 2 - v[1][i])
                        .sum());
    }

    @Example
    void aPlantedWrongGradientFails() {
        Parameter x = new Case(3, 5, 1).signed(0);
        Function<double[][], IntToDoubleFunction> cube = v -> i -> Math.pow(v[0][i], 3);
        check(List.of(x), t -> cube(t.use(x), 3), cube);
        assertThatThrownBy(() -> check(List.of(x), t -> cube(t.use(x), 3.03f), cube))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("slope for parameter 0");
    }

    /** A user's op, whose slope is right for a factor of 3. */
    private static Tensor cube(Tensor x, float factor) {
        float[] v = x.toArray();
        Tensor y = x.tape().result(x.rowCount(), x.columnCount(), x);
        for (int i = 0; i < v.length; i++) {
            y.value().data[i] = v[i] * v[i] * v[i];
        }
        return y.onBackward(g -> {
            for (int i = 0; i < v.length; i++) {
                x.gradient().data[i] += g[i] * factor * v[i] * v[i];
            }
        });
    }

    /** Weighs the op's elements at random, so that each receives another gradient. */
    private static void check(
            List<Parameter> inputs, Function<Tape, Tensor> op, Function<double[][], IntToDoubleFunction> elements) {
        try (Tape tape = new Tape(1)) {
            Tensor shape = op.apply(tape);
            Tensor weights = tape.normal(shape.rowCount(), shape.columnCount(), Noise.of(9));
            float[] w = weights.toArray();
            GradientChecker.check(
                    inputs,
                    t -> op.apply(t).times(t.constant(weights.value())).sum(),
                    v -> IntStream.range(0, w.length)
                            .mapToDouble(i -> w[i] * elements.apply(v).applyAsDouble(i))
                            .sum(),
                    Noise.of(10));
        }
    }

    private static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }
}
