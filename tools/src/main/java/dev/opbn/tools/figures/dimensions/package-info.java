/** What a space's dimensions are, a row for each. */
@NullMarked
package dev.opbn.tools.figures.dimensions;

import org.jspecify.annotations.NullMarked;
