/**
 * Scores how alike two texts are, from 0 to 1, and says why.
 *
 * <p>Every measure works in three steps. A {@code Linker} says how strongly a word of a candidate
 * resembles each word of the query, and a {@code LinkTable} keeps the answer, since candidates
 * share most of their words. An {@link io.senserank.similarity.align.Alignment} then picks links
 * one to one, strongest first. Last, the measure turns the alignment into a score: {@code kernel}
 * and {@code alignment} by the equations of Hassan et al. (FCICU, SemEval-2017), {@code sense} and
 * {@code duplicate} by a small network over the {@link io.senserank.similarity.evidence.Feature}s.
 */
@NullMarked
package io.senserank.similarity;

import org.jspecify.annotations.NullMarked;
