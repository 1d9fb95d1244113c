/** Generates questions, their rewordings and their look-alikes for training. */
@NullMarked
package io.senserank.train.text;

import org.jspecify.annotations.NullMarked;
