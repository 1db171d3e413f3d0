/** The report: one HTML page that shows what a model learned. Java works out the figures, and the page draws them. */
@NullMarked
package dev.opbn.tools.report;

import org.jspecify.annotations.NullMarked;
