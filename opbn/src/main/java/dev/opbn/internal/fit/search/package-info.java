/** From what the user chose to a model: presets, validation, and the running of fits. Not a public API. */
@NullMarked
package dev.opbn.internal.fit.search;

import org.jspecify.annotations.NullMarked;
