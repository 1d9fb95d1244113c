/** The commands {@code eval} and {@code bench}. */
@NullMarked
package io.senserank.cli.eval;

import org.jspecify.annotations.NullMarked;
