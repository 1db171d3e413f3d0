/** Model files and checkpoints. Not a public API. */
@NullMarked
package dev.opbn.internal.storage;

import org.jspecify.annotations.NullMarked;
