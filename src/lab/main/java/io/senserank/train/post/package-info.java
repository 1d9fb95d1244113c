/** Fits the weights by which whole posts are scored. */
@NullMarked
package io.senserank.train.post;

import org.jspecify.annotations.NullMarked;
