/**
 * The report: one HTML page that shows what a model learned. Java works out the figures, which {@code Content} lists,
 * and the page draws them. The page's files are among the resources. A new script goes into the import map of {@code
 * page.html}, and any new place where a person is named goes into {@code Pseudonyms}.
 *
 * <p>The browser tests need chromium, chromedriver, firefox-esr and geckodriver on the path. Without them they are
 * skipped, unless the variable CI is set. The manual's picture is the top of the demo's report, 1280 by 1420 pixels.
 */
@NullMarked
package dev.opbn.tools.report;

import org.jspecify.annotations.NullMarked;
