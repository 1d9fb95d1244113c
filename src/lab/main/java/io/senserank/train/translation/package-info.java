/** Fits the tables of word translations to parallel sentences. */
@NullMarked
package io.senserank.train.translation;

import org.jspecify.annotations.NullMarked;
