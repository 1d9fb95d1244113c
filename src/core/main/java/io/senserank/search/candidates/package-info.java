/** Retrieves candidates by the terms of a query and their alternatives. */
@NullMarked
package io.senserank.search.candidates;

import org.jspecify.annotations.NullMarked;
