/** The {@code reproduce} command: published experiments, run again and set beside their published figures. */
@NullMarked
package dev.opbn.tools.reproduce;

import org.jspecify.annotations.NullMarked;
