/** Scores candidates with a measure, and puts them in order. */
@NullMarked
package io.senserank.search.rank;

import org.jspecify.annotations.NullMarked;
