/**
 * A real Solr on this machine, started from its Maven artifacts, with the shipped configset and a
 * page to try it on. {@code serve}, {@code demo}, the measurements and the tests run on it.
 */
@NullMarked
package io.senserank.local;

import org.jspecify.annotations.NullMarked;
