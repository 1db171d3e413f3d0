/** The program's entry point. */
@NullMarked
package dev.opbn.tools;

import org.jspecify.annotations.NullMarked;
