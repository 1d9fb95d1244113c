/** Checks each new post against the older ones while it is indexed. */
@NullMarked
package io.senserank.solr.posting;

import org.jspecify.annotations.NullMarked;
