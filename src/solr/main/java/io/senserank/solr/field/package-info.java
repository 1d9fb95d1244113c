/** Resolves the fields, languages and lexicons that a request or a schema names. */
@NullMarked
package io.senserank.solr.field;

import org.jspecify.annotations.NullMarked;
