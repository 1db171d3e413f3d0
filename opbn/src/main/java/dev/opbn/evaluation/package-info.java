/** Scores of a model, and what training found. */
@NullMarked
package dev.opbn.evaluation;

import org.jspecify.annotations.NullMarked;
