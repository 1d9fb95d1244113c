/** Reranks the best hits of another query. */
@NullMarked
package io.senserank.solr.rerank;

import org.jspecify.annotations.NullMarked;
