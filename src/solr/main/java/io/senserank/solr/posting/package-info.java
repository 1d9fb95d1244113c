/**
 * The posting check, and the processor that keeps moderators' decisions.
 *
 * <p>A request's posts are checked in batches. {@code DuplicateCheck} looks up their stored
 * versions, announces them in its core's {@code PostsInFlight}, has every replica search for their
 * originals, and passes them on in order.
 *
 * <p>No lock is held meanwhile. Each announced post has a time from {@code PostClock}, and its
 * search sees the posts that were announced before that time, on any core. A core that is asked to
 * search first moves its own clock past that time. So of two posts that arrive together, the one
 * with the later time always sees the other, even if the nodes' clocks differ.
 */
@NullMarked
package io.senserank.solr.posting;

import org.jspecify.annotations.NullMarked;
