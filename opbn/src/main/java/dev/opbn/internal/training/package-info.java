/** From inputs to fitted weights: scaling, batches, steps, validation. Not a public API. */
@NullMarked
package dev.opbn.internal.training;

import org.jspecify.annotations.NullMarked;
