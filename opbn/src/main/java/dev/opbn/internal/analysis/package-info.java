/** The methods behind {@link dev.opbn.analysis}. Not a public API. */
@NullMarked
package dev.opbn.internal.analysis;

import org.jspecify.annotations.NullMarked;
