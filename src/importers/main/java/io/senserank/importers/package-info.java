/** Builds lexicons: the bundled one from WordNet, and a user's from that and further files. */
@NullMarked
package io.senserank.importers;

import org.jspecify.annotations.NullMarked;
