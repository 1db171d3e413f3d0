/** Bayesian embeddings from items and similarity judgments. Start at {@link dev.opbn.Opbn}. */
@NullMarked
package dev.opbn;

import org.jspecify.annotations.NullMarked;
