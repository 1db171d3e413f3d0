/** JMH benchmarks. */
@NullMarked
package dev.opbn.bench;

import org.jspecify.annotations.NullMarked;
