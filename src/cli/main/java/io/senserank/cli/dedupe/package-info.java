/** The command {@code dedupe} and its reports. */
@NullMarked
package io.senserank.cli.dedupe;

import org.jspecify.annotations.NullMarked;
