/**
 * Measures quality and speed beside the peers, through a real Solr.
 *
 * <p>{@link io.senserank.eval.LocalSolr} starts that Solr from its Maven artifacts; the command
 * line and the tests use it too.
 */
@NullMarked
package io.senserank.eval;

import org.jspecify.annotations.NullMarked;
