/**
 * The Solr plugin: thin adapters that turn parameters into a search and its hits into a response.
 *
 * <p>The parser and the reranker both make an ordinary Lucene query. When its weight is created, it
 * takes the best candidates that pass the request's filters, ranks them once, and then serves those
 * scores to whichever collector Solr uses. That is why facets, groups, cursors and collapsing need
 * no code here. Queries outlive their request in Solr's caches, so none holds a request or
 * searcher.
 */
@NullMarked
package io.senserank.solr;

import org.jspecify.annotations.NullMarked;
