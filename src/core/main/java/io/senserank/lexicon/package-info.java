/**
 * Reads a lexicon: one zip file that holds a manifest, plain records of synsets and lemmas, the
 * word vectors and the weights of the learned measures.
 *
 * <p>A lexicon is immutable and known by the hash of its content. Nothing in it has a Lucene
 * format, since Lucene reads only one major version back and none forward. It is unpacked once into
 * a cache folder, where the running Lucene writes an index of its records, and is memory-mapped
 * from there. Synsets come first in the index's single segment, so a synset's id is its document
 * number.
 */
@NullMarked
package io.senserank.lexicon;

import org.jspecify.annotations.NullMarked;
