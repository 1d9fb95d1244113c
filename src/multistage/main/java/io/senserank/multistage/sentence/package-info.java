/** Analyses a passage with CoreNLP: its tags, dependencies and names. */
@NullMarked
package io.senserank.multistage.sentence;

import org.jspecify.annotations.NullMarked;
