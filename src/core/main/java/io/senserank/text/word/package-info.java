/** Looks tokens up in the lexicon, which gives them lemmas, senses and vectors. */
@NullMarked
package io.senserank.text.word;

import org.jspecify.annotations.NullMarked;
