/** What every command is built on. */
@NullMarked
package dev.opbn.tools.cli;

import org.jspecify.annotations.NullMarked;
