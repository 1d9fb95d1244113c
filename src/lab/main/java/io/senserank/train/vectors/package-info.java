/** Fits word vectors so that their sums imitate a sentence encoder. */
@NullMarked
package io.senserank.train.vectors;

import org.jspecify.annotations.NullMarked;
