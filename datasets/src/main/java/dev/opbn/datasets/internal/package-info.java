/** Output files, limits and ready-made data sets for OPBN's other modules; no part of the public API. */
@NullMarked
package dev.opbn.datasets.internal;

import org.jspecify.annotations.NullMarked;
