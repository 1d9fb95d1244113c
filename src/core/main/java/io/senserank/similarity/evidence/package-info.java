/** Measures the features of an aligned pair, from which the learned measures score it. */
@NullMarked
package io.senserank.similarity.evidence;

import org.jspecify.annotations.NullMarked;
