/** Linear models that measure how much an embedding says about an attribute. */
@NullMarked
package dev.opbn.tools.reproduce.probes;

import org.jspecify.annotations.NullMarked;
