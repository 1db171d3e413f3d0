/** Model files, and the container that checkpoints use too. Not a public API. */
@NullMarked
package dev.opbn.internal.storage;

import org.jspecify.annotations.NullMarked;
