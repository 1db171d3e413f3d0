/** What every part of the study server uses. */
@NullMarked
package dev.opbn.tools.collect.common;

import org.jspecify.annotations.NullMarked;
