/** A bounded cache for hot paths. */
@NullMarked
package io.senserank.cache;

import org.jspecify.annotations.NullMarked;
