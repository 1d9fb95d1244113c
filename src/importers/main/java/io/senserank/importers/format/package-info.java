/** One importer for each format of wordnet, dictionary, synonyms or vectors. */
@NullMarked
package io.senserank.importers.format;

import org.jspecify.annotations.NullMarked;
