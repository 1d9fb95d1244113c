/**
 * The measures {@code deep} and {@code deep_duplicate}. {@code sense} chooses the best few
 * candidates, a {@link io.senserank.similarity.deep.SentenceEncoder} from an add-on embeds them,
 * and a linear model joins its cosines with the aligner's scores and conflicts.
 */
@NullMarked
package io.senserank.similarity.deep;

import org.jspecify.annotations.NullMarked;
