/**
 * The measure {@code multistage}: Beliuha and Chernyshevich, "IHS-RD-Belarus at SemEval-2016 Task
 * 1". Section numbers in this package are that paper's.
 *
 * <p>A {@link io.senserank.multistage.sentence.Reader} turns a passage into a {@link
 * io.senserank.multistage.sentence.Sentence}, with CoreNLP's tags, dependencies and names. {@link
 * io.senserank.multistage.feature.SentencePair} aligns two sentences in four stages and measures
 * each {@link io.senserank.multistage.feature.Feature}, and a support vector {@link
 * io.senserank.multistage.Regression} makes those a score.
 *
 * <p>The package ships in its own jar, so it must not use fastutil, of which the plugin jar holds
 * only a renamed part.
 */
@NullMarked
package io.senserank.multistage;

import org.jspecify.annotations.NullMarked;
