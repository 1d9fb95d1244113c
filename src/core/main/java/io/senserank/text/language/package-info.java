/** The spelling, morphology and closed word classes of each language. */
@NullMarked
package io.senserank.text.language;

import org.jspecify.annotations.NullMarked;
