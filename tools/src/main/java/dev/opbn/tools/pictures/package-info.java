/** Charts and sheets of images, as PNG files. */
@NullMarked
package dev.opbn.tools.pictures;

import org.jspecify.annotations.NullMarked;
