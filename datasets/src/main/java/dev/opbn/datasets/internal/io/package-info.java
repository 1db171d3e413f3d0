/** What every module needs to talk to its user: files that are written whole, and the pieces of a message. */
@NullMarked
package dev.opbn.datasets.internal.io;

import org.jspecify.annotations.NullMarked;
