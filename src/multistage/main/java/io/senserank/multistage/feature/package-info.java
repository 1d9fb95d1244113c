/** Aligns two sentences in stages, and measures the paper's features. */
@NullMarked
package io.senserank.multistage.feature;

import org.jspecify.annotations.NullMarked;
