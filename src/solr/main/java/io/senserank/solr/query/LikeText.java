package io.senserank.solr.query;

import io.senserank.search.index.Limits;
import io.senserank.solr.request.Refusal;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.util.Base64;
import java.util.List;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;

/**
 * As many of a document's first passages as a query may have.
 *
 * @param passages in the form of {@link io.senserank.text.token.StoredText}
 * @param cut whether the document has more
 * @param hidden whether the client may not read it
 */
record LikeText(BytesRef passages, boolean cut, boolean hidden) {
  /** The opening of a field's values, taken one after another. */
  static LikeText of(List<BytesRef> values, Vocabulary vocabulary, boolean hidden) {
    BytesRefBuilder kept = new BytesRefBuilder();
    Passage passage = new Passage(vocabulary);
    int characters = 0;
    for (BytesRef value : values) {
      for (int at = value.offset; at < value.offset + value.length; ) {
        int next = passage.read(value.bytes, at);
        List<Token> tokens = passage.tokens();
        characters += tokens.stream().mapToInt(token -> token.text().length() + 1).sum();
        if (characters > Limits.QUERY_CHARACTERS + 1 && kept.length() > 0) {
          return new LikeText(kept.get(), true, hidden);
        }
        kept.append(value.bytes, at, next - at);
        at = next;
      }
    }
    return new LikeText(kept.get(), false, hidden);
  }

  /** The form in which it travels between nodes. */
  String encode() {
    return (cut ? "1" : "0")
        + (hidden ? "1" : "0")
        + Base64.getUrlEncoder().encodeToString(BytesRef.deepCopyOf(passages).bytes);
  }

  /** Reads {@link #encode}'s form, and checks it, since any client could have sent it. */
  static LikeText decode(String encoded, Vocabulary vocabulary) {
    try {
      BytesRef passages = new BytesRef(Base64.getUrlDecoder().decode(encoded.substring(2)));
      return new LikeText(
          of(List.of(passages), vocabulary, false).passages,
          encoded.charAt(0) == '1',
          encoded.charAt(1) == '1');
    } catch (RuntimeException e) {
      throw Refusal.of("like: the text that came from another node is damaged: " + e);
    }
  }
}
