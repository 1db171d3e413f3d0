/** The commands that train and use a model. */
@NullMarked
package dev.opbn.tools.cli.commands;

import org.jspecify.annotations.NullMarked;
