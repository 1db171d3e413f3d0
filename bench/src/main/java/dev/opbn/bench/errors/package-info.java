/** Measures how often the analyses err, on simulated people whose truth is known. */
@NullMarked
package dev.opbn.bench.errors;

import org.jspecify.annotations.NullMarked;
