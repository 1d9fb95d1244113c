/** How a text is kept in a Lucene index, and what a query may ask of it. */
@NullMarked
package io.senserank.search.index;

import org.jspecify.annotations.NullMarked;
