/** Finds the duplicates among many texts in memory. */
@NullMarked
package io.senserank.dedupe;

import org.jspecify.annotations.NullMarked;
