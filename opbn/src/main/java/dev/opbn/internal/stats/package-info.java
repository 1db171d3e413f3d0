/** Statistics that know nothing of answers or models. Each stands here once. */
@NullMarked
package dev.opbn.internal.stats;

import org.jspecify.annotations.NullMarked;
