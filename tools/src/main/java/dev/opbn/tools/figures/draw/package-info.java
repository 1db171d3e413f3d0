/** What all figures share: pens, colours, and the items' labels and thumbnails. */
@NullMarked
package dev.opbn.tools.figures.draw;

import org.jspecify.annotations.NullMarked;
