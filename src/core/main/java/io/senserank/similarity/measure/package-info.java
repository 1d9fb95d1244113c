/** The measures, their fitted weights, and the scoring of whole texts. */
@NullMarked
package io.senserank.similarity.measure;

import org.jspecify.annotations.NullMarked;
