"""Times JAX on the work of the JMH benchmark Gradient: one gradient of the hierarchical model on ids alone.

It tries both ways to find the distances, and runs the gradients in one compiled loop, as a sampler would.
"""

import functools
import time

import jax
import jax.numpy as jnp
import numpy as np

DIMENSIONS = 16
GRADIENTS = 1000
MEDIANS = np.array([3.7, 1, 0.05, 0.5], "f")
LOG_SDS = np.array([0.8, 1, 1, 0.7], "f")


def log_likelihood(x: jax.Array, trials: jax.Array, all_pairs: bool) -> jax.Array:
    slope, power_odds, lapse_odds, decay = MEDIANS * jnp.exp(LOG_SDS * x[:4])
    power, lapse = 1.25 * power_odds / (1 + power_odds), lapse_odds / (1 + lapse_odds)
    size = (1.0 + jnp.arange(DIMENSIONS)) ** -decay
    z = x[4:].reshape(-1, DIMENSIONS) * size / jnp.linalg.norm(size) / 2**0.5

    def link(squares: jax.Array) -> jax.Array:
        return slope / (2 * power) * jnp.exp(power * jnp.log(squares + 0.01))

    anchor, closer, farther = trials
    if all_pairs:
        norms = (z * z).sum(1)
        squares = (norms[:, None] + norms - 2 * z @ z.T).clip(0).ravel()
        gap = link(squares[anchor * len(z) + farther]) - link(squares[anchor * len(z) + closer])
    else:
        gap = link(((z[anchor] - z[farther]) ** 2).sum(1)) - link(((z[anchor] - z[closer]) ** 2).sum(1))
    return jnp.log(lapse / 2 + (1 - lapse) * jax.nn.sigmoid(gap)).sum()


@functools.partial(jax.jit, static_argnums=2)
def climb(x: jax.Array, trials: jax.Array, all_pairs: bool) -> jax.Array:
    slope = jax.grad(log_likelihood)
    result: jax.Array = jax.lax.fori_loop(0, GRADIENTS, lambda _, y: y + 1e-7 * slope(y, trials, all_pairs), x)
    return result


def microseconds(items: int, all_pairs: bool) -> float:
    random = np.random.default_rng(1)
    trials = jnp.array([random.choice(items, 3, replace=False) for _ in range(20 * items)]).T
    x = jnp.array(random.normal(size=4 + items * DIMENSIONS), "f")
    times = []
    for _ in range(4):
        start = time.perf_counter()
        climb(x, trials, all_pairs).block_until_ready()
        times.append(time.perf_counter() - start)
    return 1e6 * min(times) / GRADIENTS


if __name__ == "__main__":
    for count in (100, 400):
        print(f"{count} items: {min(microseconds(count, way) for way in (True, False)):.0f} us")
