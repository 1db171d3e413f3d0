/** The commands that train and use a model, with the options and output that they share. */
@NullMarked
package dev.opbn.tools.cli;

import org.jspecify.annotations.NullMarked;
