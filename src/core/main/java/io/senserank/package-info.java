/** SenseRank for Java and plain Lucene. Start at {@link io.senserank.SenseRank}. */
@NullMarked
package io.senserank;

import org.jspecify.annotations.NullMarked;
