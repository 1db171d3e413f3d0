/** Delimited text as people save it; no part of the public API. */
@NullMarked
package dev.opbn.datasets.internal.table;

import org.jspecify.annotations.NullMarked;
