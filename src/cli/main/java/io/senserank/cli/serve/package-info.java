/** The commands {@code serve} and {@code demo}, which run a local Solr. */
@NullMarked
package io.senserank.cli.serve;

import org.jspecify.annotations.NullMarked;
