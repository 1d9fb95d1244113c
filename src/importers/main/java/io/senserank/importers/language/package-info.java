/** Adds a language from its published resources. */
@NullMarked
package io.senserank.importers.language;

import org.jspecify.annotations.NullMarked;
