/** What a trained model computes. Not a public API. */
@NullMarked
package dev.opbn.internal.predict;

import org.jspecify.annotations.NullMarked;
