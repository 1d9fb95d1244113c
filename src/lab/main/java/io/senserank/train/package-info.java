/**
 * Offline fitting of what a lexicon carries: its word vectors and the weights of its measures.
 *
 * <p>The vectors imitate a neural {@link io.senserank.embedding.Encoder}: their sum over a text is
 * fitted to its embedding of that text. {@link io.senserank.train.vectors.Distillation} does so
 * from nothing on open text, and {@link io.senserank.train.vectors.Adaptation} goes on with a
 * user's own.
 */
@NullMarked
package io.senserank.train;

import org.jspecify.annotations.NullMarked;
