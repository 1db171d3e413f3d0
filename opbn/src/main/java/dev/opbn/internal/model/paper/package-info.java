/** The model's formulas, on the tape. Not a public API. */
@NullMarked
package dev.opbn.internal.model.paper;

import org.jspecify.annotations.NullMarked;
