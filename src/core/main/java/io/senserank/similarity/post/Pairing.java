package io.senserank.similarity.post;

/** What is compared with what. Each pairing has weights of its own. */
public enum Pairing {
  QUESTIONS,
  /** A question, and a post with a title and a body. */
  QUESTION_AND_POST,
  POSTS,
  /** A question, and a long text without a title. */
  QUESTION_AND_TEXT,
  /** Two long texts, of which one or both lack a title. */
  TEXTS;

  static Pairing of(PostShape a, PostShape b) {
    boolean question = a == PostShape.QUESTION || b == PostShape.QUESTION;
    if (a == PostShape.UNTITLED || b == PostShape.UNTITLED) {
      return question ? QUESTION_AND_TEXT : TEXTS;
    }
    return a != b ? QUESTION_AND_POST : question ? QUESTIONS : POSTS;
  }
}
