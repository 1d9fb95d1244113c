/** Fits the regression and thresholds of the measure {@code multistage}. */
@NullMarked
package io.senserank.train.multistage;

import org.jspecify.annotations.NullMarked;
