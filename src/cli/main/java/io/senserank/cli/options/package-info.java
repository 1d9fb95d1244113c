/** Options and checks that several commands share. */
@NullMarked
package io.senserank.cli.options;

import org.jspecify.annotations.NullMarked;
