/** Figures for a paper: charts, trees, matrices and sheets of images. */
@NullMarked
package dev.opbn.tools.figures;

import org.jspecify.annotations.NullMarked;
