/** Fits the weights of the learned measures to labelled and generated pairs. */
@NullMarked
package io.senserank.train.measure;

import org.jspecify.annotations.NullMarked;
