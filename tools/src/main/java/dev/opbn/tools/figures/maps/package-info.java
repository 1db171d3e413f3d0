/** Items in a plane: t-SNE, and the figure of a map for a paper. */
@NullMarked
package dev.opbn.tools.figures.maps;

import org.jspecify.annotations.NullMarked;
