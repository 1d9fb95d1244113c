package io.senserank.similarity.post;

/** What a post consists of, once its labels, greetings, quotes and signature are set aside. */
enum PostShape {
  /** A text that is short enough to be aligned whole. */
  QUESTION,
  /** A title, a first line or a question, and more. */
  TITLED,
  /** A long text without a title. */
  UNTITLED
}
