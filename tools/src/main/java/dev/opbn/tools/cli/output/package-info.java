/** What commands print and write: text, tables, arrays and progress. */
@NullMarked
package dev.opbn.tools.cli.output;

import org.jspecify.annotations.NullMarked;
