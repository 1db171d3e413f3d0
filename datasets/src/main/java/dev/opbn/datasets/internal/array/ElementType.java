package dev.opbn.datasets.internal.array;

import java.nio.ByteBuffer;

/** The types of array element that are read, by NumPy's codes. */
enum ElementType {
    B1(1),
    I1(1),
    U1(1),
    I2(2),
    U2(2),
    I4(4),
    U4(4),
    I8(8),
    U8(8),
    F2(2),
    F4(4),
    F8(8);

    final int bytes;

    ElementType(int bytes) {
        this.bytes = bytes;
    }

    double read(ByteBuffer data, int index) {
        int at = index * bytes;
        return switch (this) {
            case B1 -> data.get(at) == 0 ? 0 : 1;
            case I1 -> data.get(at);
            case U1 -> Byte.toUnsignedInt(data.get(at));
            case I2 -> data.getShort(at);
            case U2 -> Short.toUnsignedInt(data.getShort(at));
            case I4 -> data.getInt(at);
            case U4 -> (double) Integer.toUnsignedLong(data.getInt(at));
            case I8 -> (double) data.getLong(at);
            case U8 -> (double) data.getLong(at) + (data.getLong(at) < 0 ? 0x1p64 : 0);
            case F2 -> half(data.getShort(at));
            case F4 -> data.getFloat(at);
            case F8 -> data.getDouble(at);
        };
    }

    /** Java has Float.float16ToFloat only from version 20. */
    private static double half(short bits) {
        int exponent = (bits >> 10) & 0x1F;
        int fraction = bits & 0x3FF;
        double magnitude =
                switch (exponent) {
                    case 0 -> Math.scalb((double) fraction, -24);
                    case 0x1F -> fraction == 0 ? Double.POSITIVE_INFINITY : Double.NaN;
                    default -> Math.scalb((double) (fraction + 0x400), exponent - 25);
                };
        return bits < 0 ? -magnitude : magnitude;
    }
}
