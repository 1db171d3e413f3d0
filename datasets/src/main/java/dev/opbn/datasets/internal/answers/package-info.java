/** Reads judgments under a settled schema, and writes them. */
@NullMarked
package dev.opbn.datasets.internal.answers;

import org.jspecify.annotations.NullMarked;
