/** Finding, decoding and resizing images; no part of the public API. */
@NullMarked
package dev.opbn.datasets.internal.image;

import org.jspecify.annotations.NullMarked;
