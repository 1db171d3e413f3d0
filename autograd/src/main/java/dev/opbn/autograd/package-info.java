/** Reverse-mode differentiation of float32 matrices. Start at {@link dev.opbn.autograd.Tape}. */
@NullMarked
package dev.opbn.autograd;

import org.jspecify.annotations.NullMarked;
