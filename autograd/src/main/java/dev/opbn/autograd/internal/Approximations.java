package dev.opbn.autograd.internal;

/**
 * Elementary functions built from plain arithmetic, because the JIT's own change by an ulp when they are compiled. The
 * vector kernels do the same operations in the same order, lane by lane.
 */
final class Approximations {
    static final float EXP_LIMIT = 80;
    static final float LOG2_E = 1.442695f;
    // ln 2 in two parts; the first has so few bits that its product with an exponent is exact.
    static final float LN2_HIGH = 355f / 512;
    static final float LN2_LOW = -2.1219444e-4f;
    // Adding 1.5 * 2^23 rounds to an integer, which is then in the low bits. On JDK 17 a vector cast would allocate.
    static final float ROUNDER = 0x1.8p23f;
    static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);
    static final int ONE_BITS = Float.floatToRawIntBits(1);
    static final int ROOT_HALF_BITS = Float.floatToRawIntBits(0.70710677f);
    static final int MANTISSA_BITS = 23;
    static final int MIX_1 = 0x7feb352d;
    static final int MIX_2 = 0x846ca68b;
    static final float UNIFORM_SHIFT = 0x1p-24f;
    static final float PI = (float) Math.PI;

    private Approximations() {}

    /** With x = n ln 2 + r, this is 2^n times the Taylor series of exp(r). */
    static float exp(float argument) {
        float x = argument < -EXP_LIMIT ? -EXP_LIMIT : argument > EXP_LIMIT ? EXP_LIMIT : argument;
        float rounded = x * LOG2_E + ROUNDER;
        float n = rounded - ROUNDER;
        float r = x - n * LN2_HIGH - n * LN2_LOW;
        float r2 = r * r;
        float high = (r2 * (1f / 720) + (r * (1f / 120) + 1f / 24)) * r2 + (r * (1f / 6) + 0.5f);
        float series = high * r2 + r + 1;
        return series * Float.intBitsToFloat((Float.floatToRawIntBits(rounded) << MANTISSA_BITS) + ONE_BITS);
    }

    /** With x = 2^n m and m near 1, this is n ln 2 + 2 atanh((m - 1) / (m + 1)). */
    static float log(float x) {
        if (x < Float.MIN_NORMAL) {
            return x < 0 ? Float.NaN : Float.NEGATIVE_INFINITY;
        }
        if (!(x <= Float.MAX_VALUE)) {
            return x;
        }
        int bits = Float.floatToRawIntBits(x);
        int exponent = (bits - ROOT_HALF_BITS) >> MANTISSA_BITS;
        float m = Float.intBitsToFloat(bits - (exponent << MANTISSA_BITS));
        float n = Float.intBitsToFloat(exponent + ROUNDER_BITS) - ROUNDER;
        float s = (m - 1) / (m + 1);
        float t = s * s;
        return (((t * (2f / 7) + 2f / 5) * t + 2f / 3) * t + 2) * s + n * (LN2_HIGH + LN2_LOW);
    }

    /** log(1 + e) for e from 0 to 1, as 2 atanh(e / (e + 2)), which stays accurate for tiny e. */
    static float log1p(float e) {
        float s = e / (e + 2);
        float t = s * s;
        return (((((t * (2f / 11) + 2f / 9) * t + 2f / 7) * t + 2f / 5) * t + 2f / 3) * t + 2) * s;
    }

    /** The Taylor series of sin(x), for x within a quarter turn of zero. */
    static float sin(float x) {
        float t = x * x;
        return ((((t * (1f / 362880) - 1f / 5040) * t + 1f / 120) * t - 1f / 6) * t + 1) * x;
    }

    /** Three rounds of multiply and xor-shift; each half of the key enters before one of the first two. */
    static float uniform(long key, int index) {
        int h = (index + (int) key) * MIX_2;
        h = (h ^ (h >>> 16) ^ (int) (key >>> 32)) * MIX_1;
        h = (h ^ (h >>> 15)) * MIX_2;
        return Float.intBitsToFloat((h >>> 9) | ONE_BITS) - 1 + UNIFORM_SHIFT;
    }
}
