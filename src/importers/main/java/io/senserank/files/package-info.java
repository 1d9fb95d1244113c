/**
 * The user's inputs and outputs, read and written in one way for every command.
 *
 * <p>{@link io.senserank.files.TextFile} and {@link io.senserank.files.SolrCollection} give posts,
 * {@link io.senserank.files.PairFile} and {@link io.senserank.files.IdPairFile} give pairs, and
 * {@link io.senserank.files.WholeFile} writes a result whole or not at all. Bad input raises an
 * {@link IllegalArgumentException} whose message names the file and line and can be shown as it is.
 */
@NullMarked
package io.senserank.files;

import org.jspecify.annotations.NullMarked;
