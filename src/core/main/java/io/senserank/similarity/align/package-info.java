/** Links the words of two passages, and picks the best links one to one. */
@NullMarked
package io.senserank.similarity.align;

import org.jspecify.annotations.NullMarked;
