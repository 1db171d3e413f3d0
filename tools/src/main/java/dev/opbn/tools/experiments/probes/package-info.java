/** Linear models that measure how much an embedding says about an attribute. */
@NullMarked
package dev.opbn.tools.experiments.probes;

import org.jspecify.annotations.NullMarked;
