package dev.opbn.autograd;

/** Elementwise functions, each with its gradient. In the rules, {@code g} is the gradient of the result {@code y}. */
final class Functions {
    private Functions() {}

    static Tensor exp(Tensor x) {
        Tensor y = x.like().fill((k, out, from, to) -> k.exp(1, x.data(), out, from, to));
        return y.onBackward(g -> x.accumulate((k, dx, from, to) -> k.addProduct(1, g, y.data(), dx, from, to)));
    }

    static Tensor log(Tensor x) {
        Tensor y = x.like().fill((k, out, from, to) -> k.log(x.data(), out, from, to));
        return y.onBackward(g -> accumulateQuotient(x, 1, g, x));
    }

    /** For positive x and one exponent. The slopes are exponent y / x, and y log x. */
    static Tensor power(Tensor x, Tensor exponent) {
        Tape tape = x.tape();
        float p = exponent.scalar();
        float[] logs = tape.floats(x.size());
        // Apart, since the two kernels together are more than JDK 17 will inline.
        tape.workers.forBlocks(x.size(), (k, from, to) -> k.log(x.data(), logs, from, to));
        Tensor y = tape.result(x.rowCount(), x.columnCount(), x, exponent)
                .fill((k, out, from, to) -> k.exp(p, logs, out, from, to));
        return y.onBackward(g -> {
            tape.workers.forBlocks(x.size(), (k, from, to) -> {
                k.multiply(g, y.data(), g, from, to);
                k.multiply(g, logs, logs, from, to);
            });
            exponent.accumulate((k, dp, from, to) -> dp[0] += k.sum(logs, 0, x.size()));
            accumulateQuotient(x, p, g, x);
        });
    }

    static Tensor sqrt(Tensor x) {
        Tensor y = x.like().fill((k, out, from, to) -> k.sqrt(x.data(), out, from, to));
        return y.onBackward(g -> accumulateQuotient(x, 0.5f, g, y));
    }

    /** The slope is 1 - y^2. */
    static Tensor tanh(Tensor x) {
        Tensor y = x.like().fill((k, out, from, to) -> k.logistic(2, x.data(), 2, -1, out, from, to));
        return y.onBackward(
                g -> x.accumulate((k, dx, from, to) -> k.addQuadratic(g, y.data(), 1, 0, -1, dx, from, to)));
    }

    /** The slope is y - y^2. */
    static Tensor sigmoid(Tensor x) {
        Tensor y = x.like().fill((k, out, from, to) -> k.logistic(1, x.data(), 1, 0, out, from, to));
        return y.onBackward(
                g -> x.accumulate((k, dx, from, to) -> k.addQuadratic(g, y.data(), 0, 1, -1, dx, from, to)));
    }

    /** The slope is sigmoid(x). */
    static Tensor softplus(Tensor x) {
        Tensor y = x.like().fill((k, out, from, to) -> k.softplus(x.data(), out, from, to));
        return y.onBackward(g -> {
            float[] slope = x.tape().scratch(x.size());
            x.accumulate((k, dx, from, to) -> {
                k.logistic(1, x.data(), 1, 0, slope, from, to);
                k.addProduct(1, g, slope, dx, from, to);
            });
        });
    }

    /** The slope is y / (y + tiny), since a branch on the sign would be mispredicted, and a float's max is slow. */
    static Tensor rectified(Tensor x) {
        float[] values = x.data();
        Tensor y = x.like().fill((k, out, from, to) -> {
            for (int i = from; i < to; i++) {
                out[i] = 0.5f * (values[i] + Math.abs(values[i]));
            }
        });
        return y.onBackward(g -> {
            float[] slope = x.tape().scratch(x.size());
            x.accumulate((k, dx, from, to) -> {
                k.affine(y.data(), 1, Float.MIN_NORMAL, slope, from, to);
                k.divide(y.data(), slope, slope, from, to);
                k.addProduct(1, g, slope, dx, from, to);
            });
        });
    }

    /** The gradient is dropped by the same draws, so they need not be kept. */
    static Tensor dropout(Tensor x, float rate, Noise noise) {
        if (!(rate >= 0 && rate < 1)) {
            throw new IllegalArgumentException("The dropout rate must be at least 0 and below 1, not " + rate);
        }
        if (rate == 0) {
            return x;
        }
        Tensor y = x.like().fill((k, out, from, to) -> k.dropout(noise.key(), rate, x.data(), out, from, to));
        return y.onBackward(g -> {
            float[] kept = x.tape().scratch(x.size());
            x.accumulate((k, dx, from, to) -> {
                k.dropout(noise.key(), rate, g, kept, from, to);
                k.add(dx, 1, kept, dx, from, to);
            });
        });
    }

    static Tensor isNegative(Tensor x) {
        float[] values = x.data();
        return x.detached().like().fill((k, out, from, to) -> {
            for (int i = from; i < to; i++) {
                out[i] = values[i] < 0 ? 1 : 0;
            }
        });
    }

    private static void accumulateQuotient(Tensor x, float weight, float[] g, Tensor divisor) {
        float[] ratio = x.tape().scratch(x.size());
        x.accumulate((k, dx, from, to) -> {
            k.divide(g, divisor.data(), ratio, from, to);
            k.add(dx, weight, ratio, dx, from, to);
        });
    }
}
