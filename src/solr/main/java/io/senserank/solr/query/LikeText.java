package io.senserank.solr.query;

import io.senserank.search.index.FieldQuery;
import io.senserank.solr.field.FieldQueries;
import io.senserank.solr.request.Refusal;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.BytesRef;
import org.apache.solr.common.util.Utils;

/**
 * What a search needs of the document that {@code like} names.
 *
 * @param posts for each field, as much of its text as is read
 * @param cut whether the document has more
 * @param hidden whether the client may not read it
 * @param notDuplicates the ids in its {@code not_duplicate_of}
 */
record LikeText(List<StoredPost> posts, boolean cut, boolean hidden, List<String> notDuplicates) {
  /** The same queries, each with the document's text. */
  FieldQueries asQueries(FieldQueries empty) {
    List<FieldQuery> fields =
        IntStream.range(0, posts.size())
            .mapToObj(field -> empty.fields().get(field).withQuery(posts.get(field)))
            .toList();
    return new FieldQueries(fields, hidden);
  }

  /** The form in which it travels between nodes. */
  String encode() {
    List<String> texts =
        posts.stream()
            .flatMap(post -> Stream.of(post.title(), post.body()))
            .map(text -> Base64.getUrlEncoder().encodeToString(BytesRef.deepCopyOf(text).bytes))
            .toList();
    return Utils.toJSONString(List.of(texts, cut, hidden, notDuplicates));
  }

  /** Reads {@link #encode}'s form, and checks it, since any client could have sent it. */
  static LikeText decode(String encoded, int fields) {
    try {
      List<?> parts = (List<?>) Utils.fromJSONString(encoded);
      List<?> texts = (List<?>) parts.get(0);
      List<StoredPost> posts = new ArrayList<>();
      for (int field = 0; field < fields; field++) {
        posts.add(new StoredPost(text(texts.get(2 * field)), text(texts.get(2 * field + 1))));
      }
      List<String> ids = ((List<?>) parts.get(3)).stream().map(String::valueOf).toList();
      return new LikeText(posts, (Boolean) parts.get(1), (Boolean) parts.get(2), ids);
    } catch (RuntimeException e) {
      throw Refusal.of("like: the text that came from another node is damaged");
    }
  }

  private static BytesRef text(Object encoded) {
    BytesRef text = new BytesRef(Base64.getUrlDecoder().decode((String) encoded));
    List<Token> unused = StoredText.tokens(text);
    return text;
  }
}
