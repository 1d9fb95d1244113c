/** The command {@code score}. */
@NullMarked
package io.senserank.cli.score;

import org.jspecify.annotations.NullMarked;
