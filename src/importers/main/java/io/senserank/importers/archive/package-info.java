/** Writes lexicon files, among them the bundled one from WordNet. */
@NullMarked
package io.senserank.importers.archive;

import org.jspecify.annotations.NullMarked;
