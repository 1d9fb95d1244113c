/** The commands that build and show lexicons. */
@NullMarked
package io.senserank.cli.lexicon;

import org.jspecify.annotations.NullMarked;
