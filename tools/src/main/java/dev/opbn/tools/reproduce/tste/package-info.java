/** t-STE, the baseline for learning from triplets alone. */
@NullMarked
package dev.opbn.tools.reproduce.tste;

import org.jspecify.annotations.NullMarked;
