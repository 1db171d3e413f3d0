/** t-STE, the baseline for learning from triplets alone. */
@NullMarked
package dev.opbn.tools.experiments.tste;

import org.jspecify.annotations.NullMarked;
