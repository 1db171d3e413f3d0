/** A whole run on generated images, from the input files to the pictures. */
@NullMarked
package dev.opbn.tools.demo;

import org.jspecify.annotations.NullMarked;
