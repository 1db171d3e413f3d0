package dev.opbn.autograd;

/** Elementwise arithmetic, each op with its gradient. In the rules, {@code g} is the gradient of the result. */
final class Arithmetic {
    private Arithmetic() {}

    static Tensor add(Tensor a, float weight, Tensor b) {
        return a.like(b)
                .fill((k, out, from, to) -> k.add(a.data(), weight, b.data(), out, from, to))
                .onBackward(g -> {
                    a.accumulate((k, da, from, to) -> k.add(da, 1, g, da, from, to));
                    b.accumulate((k, db, from, to) -> k.add(db, weight, g, db, from, to));
                });
    }

    static Tensor affine(Tensor x, float scale, float shift) {
        return x.like()
                .fill((k, out, from, to) -> k.affine(x.data(), scale, shift, out, from, to))
                .onBackward(g -> x.accumulate((k, dx, from, to) -> k.add(dx, scale, g, dx, from, to)));
    }

    static Tensor multiply(Tensor a, Tensor b) {
        return a.like(b)
                .fill((k, out, from, to) -> k.multiply(a.data(), b.data(), out, from, to))
                .onBackward(g -> {
                    a.accumulate((k, da, from, to) -> k.addProduct(1, g, b.data(), da, from, to));
                    b.accumulate((k, db, from, to) -> k.addProduct(1, g, a.data(), db, from, to));
                });
    }

    static Tensor square(Tensor x) {
        return x.like()
                .fill((k, out, from, to) -> k.multiply(x.data(), x.data(), out, from, to))
                .onBackward(g -> x.accumulate((k, dx, from, to) -> k.addProduct(2, g, x.data(), dx, from, to)));
    }

    static Tensor divide(Tensor a, Tensor b) {
        Tensor y = a.like(b).fill((k, out, from, to) -> k.divide(a.data(), b.data(), out, from, to));
        return y.onBackward(g -> {
            float[] ratio = y.tape().scratch(y.size());
            y.tape().workers.forBlocks(y.size(), (k, from, to) -> k.divide(g, b.data(), ratio, from, to));
            a.accumulate((k, da, from, to) -> k.add(da, 1, ratio, da, from, to));
            b.accumulate((k, db, from, to) -> k.addProduct(-1, ratio, y.data(), db, from, to));
        });
    }
}
