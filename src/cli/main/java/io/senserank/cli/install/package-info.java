/** The command {@code install}, which adds the plugin to a user's Solr. */
@NullMarked
package io.senserank.cli.install;

import org.jspecify.annotations.NullMarked;
