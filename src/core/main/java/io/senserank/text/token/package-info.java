/** Cuts a text into tokens and passages, and keeps them in a form that needs no lexicon. */
@NullMarked
package io.senserank.text.token;

import org.jspecify.annotations.NullMarked;
