/** The demo's rendered shapes, with their true attributes. */
@NullMarked
package dev.opbn.tools.demo.shapes;

import org.jspecify.annotations.NullMarked;
