/**
 * Searches a Lucene index by sense. A {@link io.senserank.search.rank.SenseSearch} is prepared
 * against a searcher, retrieves its candidates by their terms, and ranks them by a measure.
 */
@NullMarked
package io.senserank.search.rank;

import org.jspecify.annotations.NullMarked;
