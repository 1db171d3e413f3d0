/** The hierarchical model: its priors, the world that a draw from them describes, and the likelihood of answers in it. */
@NullMarked
package dev.opbn.internal.model;

import org.jspecify.annotations.NullMarked;
