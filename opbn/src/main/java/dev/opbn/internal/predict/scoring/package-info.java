/** From forecasts to the measures that the field uses, and to a temperature. Not a public API. */
@NullMarked
package dev.opbn.internal.predict.scoring;

import org.jspecify.annotations.NullMarked;
