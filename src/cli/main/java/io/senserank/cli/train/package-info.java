/** The commands that fit vectors, weights and thresholds. */
@NullMarked
package io.senserank.cli.train;

import org.jspecify.annotations.NullMarked;
