package io.senserank.similarity.post;

import io.senserank.text.language.Spelling;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredPassage;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.Token;
import io.senserank.text.token.Token.Gap;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** The tokens of a post, title first, with their words and passages. */
final class PostTokens {
  /** A shorter clause belongs to the next one's passage. */
  private static final int SHORTEST_CLAUSE = 4;

  private final List<Token> tokens = new ArrayList<>();

  /** Ids and decoration have none, since each would push a real word out of the cache. */
  private final List<@Nullable Word> words = new ArrayList<>();

  private final int titleSize;

  /** For each token a hash of its passage: a sentence, a long clause or a line of code. */
  private final long[] passages;

  PostTokens(StoredPost whole, Vocabulary vocabulary) {
    StoredPost post = whole.opening();
    StoredPassage passage = new StoredPassage();
    read(post.title(), passage, vocabulary);
    titleSize = tokens.size();
    read(post.body(), passage, vocabulary);
    passages = new long[tokens.size()];
    for (int from = 0, to; from < passages.length; from = to) {
      long hash = 0;
      to = from;
      do {
        Word word = words.get(to);
        hash = word == null ? hash : mix(hash, word.formHash());
      } while (++to < passages.length && !opensPassage(to, to - from));
      Arrays.fill(passages, from, to, hash);
    }
  }

  private void read(BytesRef text, StoredPassage passage, Vocabulary vocabulary) {
    for (int at = text.offset; at < text.offset + text.length; ) {
      at = passage.read(text.bytes, at);
      for (int i = 0; i < passage.size(); i++) {
        Token token = passage.token(i);
        tokens.add(token);
        words.add(
            token.part() == PartKind.ID || token.part() == PartKind.DECORATION
                ? null
                : vocabulary.word(text.bytes, passage.textStart(i), passage.textLength(i)));
      }
    }
  }

  private boolean opensPassage(int token, int length) {
    Gap gap = tokens.get(token).gap();
    PartKind part = part(token);
    return token == titleSize
        || gap.endsSentence()
        || (gap == Gap.PUNCTUATION && part == PartKind.PROSE && length >= SHORTEST_CLAUSE)
        || (part != part(token - 1) && !isInline(part) && !isInline(part(token - 1)));
  }

  private static boolean isInline(PartKind part) {
    return part == PartKind.ID
        || part == PartKind.DECORATION
        || part == PartKind.ADDRESS
        || part == PartKind.LINK;
  }

  static long mix(long hash, long value) {
    return HashCommon.mix(hash + value + 1);
  }

  int size() {
    return tokens.size();
  }

  int titleSize() {
    return titleSize;
  }

  boolean inBody(int token) {
    return token >= titleSize;
  }

  Token token(int token) {
    return tokens.get(token);
  }

  PartKind part(int token) {
    return tokens.get(token).part();
  }

  @Nullable Word word(int token) {
    return words.get(token);
  }

  long passage(int token) {
    return passages[token];
  }

  /** The same for posts that differ only in letter case, punctuation and decoration. */
  long copyHash() {
    long hash = 0;
    for (int i = 0; i < size(); i++) {
      Word word = words.get(i);
      hash = i == titleSize && i > 0 ? mix(hash, 0) : hash;
      if (part(i) != PartKind.DECORATION) {
        hash = mix(hash, word == null ? Spelling.hash(token(i).text()) : word.formHash());
      }
    }
    return hash != 0 ? hash : Spelling.hash(tokens.stream().map(Token::text).toList().toString());
  }
}
