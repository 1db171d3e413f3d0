/** Sounds and videos, as browsers play them. */
@NullMarked
package dev.opbn.tools.clips;

import org.jspecify.annotations.NullMarked;
