/** The query and the function that rank by sense. */
@NullMarked
package io.senserank.solr.query;

import org.jspecify.annotations.NullMarked;
