/**
 * Reads a lexicon: one zip file that holds a manifest, a Lucene index of synsets and lemmas, the
 * word vectors and the weights of the learned measures.
 *
 * <p>A lexicon is immutable and known by the hash of its content. It is unpacked once into a cache
 * folder and memory-mapped from there. Synsets come first in its single segment, so a synset's id
 * is its document number.
 */
@NullMarked
package io.senserank.lexicon;

import org.jspecify.annotations.NullMarked;
