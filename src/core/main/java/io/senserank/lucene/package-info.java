/**
 * Lets a query of ours run on Lucene 9 and on Lucene 10 from one jar, though their {@code Weight}
 * and {@code Scorer} cannot be extended alike.
 */
@NullMarked
package io.senserank.lucene;

import org.jspecify.annotations.NullMarked;
