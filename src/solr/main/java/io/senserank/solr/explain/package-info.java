/** The reasons for a score: in the transformer, the debug output and highlighting. */
@NullMarked
package io.senserank.solr.explain;

import org.jspecify.annotations.NullMarked;
