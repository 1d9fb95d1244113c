/**
 * Searches a Lucene index by sense: {@link io.senserank.search.index.SenseFields} indexes a text,
 * and a {@link io.senserank.search.rank.SenseSearch} retrieves candidates by BM25 over widened
 * terms and ranks them by a measure. No collection statistic enters a final score.
 */
@NullMarked
package io.senserank.search;

import org.jspecify.annotations.NullMarked;
