/** The kernels and threads beneath the tape. Nothing here is a public API. */
@NullMarked
package dev.opbn.autograd.internal;

import org.jspecify.annotations.NullMarked;
