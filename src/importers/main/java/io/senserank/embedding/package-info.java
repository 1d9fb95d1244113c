/** The interface to the optional sentence encoder. */
@NullMarked
package io.senserank.embedding;

import org.jspecify.annotations.NullMarked;
