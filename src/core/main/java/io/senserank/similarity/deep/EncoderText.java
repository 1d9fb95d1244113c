package io.senserank.similarity.deep;

import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import io.senserank.text.token.Token.Gap;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.util.BytesRef;

/** Writes a stored post out again for the encoder, which so needs nothing new in the index. */
final class EncoderText {
  /** More than the encoder reads. */
  private static final int MOST_TOKENS = 256;

  /** Code, traces and quotes are cut to this length, to leave room for the prose after them. */
  private static final int MOST_QUOTED = 12;

  private EncoderText() {}

  static String of(StoredPost whole) {
    StoredPost post = whole.opening();
    List<Token> tokens = telling(post.title());
    tokens.addAll(telling(post.body()));
    return write(tokens.isEmpty() ? StoredText.tokens(post.title()) : tokens);
  }

  private static List<Token> telling(BytesRef stored) {
    List<Token> kept = new ArrayList<>();
    int quoted = 0;
    Gap gap = Gap.SENTENCE;
    for (Token token : StoredText.tokens(stored)) {
      gap = token.gap().compareTo(gap) > 0 ? token.gap() : gap;
      quoted = token.part() == PartKind.PROSE ? 0 : quoted;
      boolean tells =
          switch (token.part()) {
            case PROSE, ERROR, TAG -> true;
            case CODE, TRACE, QUOTE, FORM_VALUE, ADDRESS -> ++quoted <= MOST_QUOTED;
            case LABEL, SIGNATURE, GREETING, LINK, ID, DECORATION -> false;
          };
      if (tells && kept.size() < MOST_TOKENS) {
        kept.add(token.after(gap));
        gap = Gap.SPACE;
      }
    }
    return kept;
  }

  /** The stored form keeps only the sort of each punctuation mark, so one mark stands for it. */
  private static String write(List<Token> tokens) {
    StringBuilder text = new StringBuilder();

    for (Token token : tokens) {
      if (!text.isEmpty()) {
        text.append(
            switch (token.gap()) {
              case SPACE -> " ";
              case PUNCTUATION -> ", ";
              case SENTENCE, LINE -> ". ";
            });
      }
      text.append(token.text());
    }
    return text.toString();
  }
}
