/**
 * Finds the parts of a post: prose, form labels, quotes, signatures, code and stack traces.
 *
 * <p>{@link io.senserank.text.layout.Layout} gives each character a {@link
 * io.senserank.text.layout.PartKind}. Markdown, wiki tags and HTML are read first, and then the
 * lines that no markup explains. Every step takes time linear in the length.
 */
@NullMarked
package io.senserank.text.layout;

import org.jspecify.annotations.NullMarked;
