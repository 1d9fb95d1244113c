/** Reads a request's options and filters, and refuses what is wrong. */
@NullMarked
package io.senserank.solr.request;

import org.jspecify.annotations.NullMarked;
