/** NumPy and IDX arrays, read a row at a time; no part of the public API. */
@NullMarked
package dev.opbn.datasets.internal.array;

import org.jspecify.annotations.NullMarked;
