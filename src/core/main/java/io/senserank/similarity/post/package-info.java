/**
 * Compares whole posts, for the measures {@code sense} and {@code duplicate}.
 *
 * <p>A {@link io.senserank.similarity.post.PostProfile} holds what is compared of a post: its
 * weighted terms, its summed word vectors, and its <em>lead</em>, which is the title or else the
 * opening. Two posts give two cosines, and the aligner reads their leads. A {@link
 * io.senserank.similarity.post.PostModel} turns that evidence into a score. Where both are one-line
 * questions, the aligner's own score stands.
 *
 * <p>{@link io.senserank.similarity.post.PostScorer} scores a pair and knows nothing else. {@link
 * io.senserank.similarity.post.PostRanking} scores the candidates of a search, and also knows how
 * rare each term is, which passages are boilerplate, and how far a hit stands out.
 */
@NullMarked
package io.senserank.similarity.post;

import org.jspecify.annotations.NullMarked;
