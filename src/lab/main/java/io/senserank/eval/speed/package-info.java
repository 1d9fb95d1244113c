/** Times searching, indexing and deduplication beside the peers. */
@NullMarked
package io.senserank.eval.speed;

import org.jspecify.annotations.NullMarked;
