/**
 * Turns text into tokens, and tokens into words with lemmas, senses and vectors.
 *
 * <p>{@link io.senserank.text.token.Tokenizer} runs once, at index time, and {@link
 * io.senserank.text.token.StoredText} keeps its surface tokens and offsets. All that depends on the
 * lexicon is looked up when a text is scored, through {@link io.senserank.text.word.Vocabulary}'s
 * cache, so a new lexicon needs no reindexing.
 */
@NullMarked
package io.senserank.text;

import org.jspecify.annotations.NullMarked;
