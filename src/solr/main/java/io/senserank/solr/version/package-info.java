/**
 * What differs between Solr 9 and 10. The modules {@code solr9} and {@code solr10} each add classes
 * of the same names to this package, and compile all of the plugin with them.
 */
@NullMarked
package io.senserank.solr.version;

import org.jspecify.annotations.NullMarked;
