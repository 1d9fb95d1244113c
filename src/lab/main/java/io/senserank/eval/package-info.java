/** Measures quality and speed beside the peers, through a real Solr. */
@NullMarked
package io.senserank.eval;

import org.jspecify.annotations.NullMarked;
