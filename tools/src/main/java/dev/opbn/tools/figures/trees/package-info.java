/** A tree of the items, and the matrix in its order. */
@NullMarked
package dev.opbn.tools.figures.trees;

import org.jspecify.annotations.NullMarked;
