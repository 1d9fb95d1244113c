/**
 * Fits a lexicon to one site, and judges every change by searches for the site's known duplicates.
 *
 * <p>A {@link io.senserank.eval.tune.Site} has posts, and questions whose duplicates are known. A
 * {@link io.senserank.eval.tune.Trial} asks them all with one lexicon. {@link
 * io.senserank.eval.tune.Tuning} takes each step only if its trial is better than the last.
 */
@NullMarked
package io.senserank.eval.tune;

import org.jspecify.annotations.NullMarked;
