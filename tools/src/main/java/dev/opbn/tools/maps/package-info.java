/** Two-dimensional maps of an embedding. */
@NullMarked
package dev.opbn.tools.maps;

import org.jspecify.annotations.NullMarked;
