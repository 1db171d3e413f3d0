/** The options that commands share, and the reading of what they name. */
@NullMarked
package dev.opbn.tools.cli.options;

import org.jspecify.annotations.NullMarked;
