/** Settles once what the cells of a file of judgments hold, or says why that cannot be told. */
@NullMarked
package dev.opbn.datasets.internal.schema;

import org.jspecify.annotations.NullMarked;
