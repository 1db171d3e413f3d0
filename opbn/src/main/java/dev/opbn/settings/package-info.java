/** What can be set about a model and its training. */
@NullMarked
package dev.opbn.settings;

import org.jspecify.annotations.NullMarked;
