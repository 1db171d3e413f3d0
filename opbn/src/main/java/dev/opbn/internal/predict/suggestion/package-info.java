/** Choosing what to ask next. Not a public API. */
@NullMarked
package dev.opbn.internal.predict.suggestion;

import org.jspecify.annotations.NullMarked;
