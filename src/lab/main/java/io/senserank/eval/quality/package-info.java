/** Measures how well pairs are scored and documents are ranked. */
@NullMarked
package io.senserank.eval.quality;

import org.jspecify.annotations.NullMarked;
