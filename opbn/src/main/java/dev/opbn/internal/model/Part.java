package dev.opbn.internal.model;

import dev.opbn.autograd.Tensor;
import java.util.function.Function;

/** One part of the prior. It turns its own standard normal parameters into some of a world's quantities. */
interface Part {
    void describe(World world, Tensor parameters, Function<Prior, Tensor> hyper);
}
