/** Measurements that take minutes and are made once: programs with a main method, not JMH benchmarks. */
@NullMarked
package dev.opbn.bench.crowds;

import org.jspecify.annotations.NullMarked;
