/** Items and judgments in memory, read from the files that people have, and oracles that simulate judgments. */
@NullMarked
package dev.opbn.datasets;

import org.jspecify.annotations.NullMarked;
