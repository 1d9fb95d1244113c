/** Holds what importers add to a lexicon until it is written. */
@NullMarked
package io.senserank.importers.draft;

import org.jspecify.annotations.NullMarked;
