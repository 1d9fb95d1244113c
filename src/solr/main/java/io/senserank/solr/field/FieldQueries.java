package io.senserank.solr.field;

import io.senserank.search.index.FieldQuery;
import io.senserank.similarity.measure.Comparison;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/**
 * A post as the query against each of some fields. Fit to be part of a cache key.
 *
 * @param hidden whether the post is a document that the client may not read
 */
public record FieldQueries(List<FieldQuery> fields, boolean hidden) {
  private static final int MOST_CHARACTERS_SHOWN = 200;

  /** The name of the measure. */
  public String measure() {
    return fields.get(0).comparison().name();
  }

  /** The names of the fields, without the documents' body. */
  public List<String> names() {
    return fields.stream().map(FieldQuery::field).toList();
  }

  /** The name of the documents' body, which goes with the first field. */
  public @Nullable String bodyField() {
    FieldQuery.Body body = fields.get(0).body();
    return body == null ? null : body.field();
  }

  /** The names of all fields that are read. */
  public List<String> namesWithBody() {
    return Stream.concat(names().stream(), Stream.ofNullable(bodyField())).toList();
  }

  /**
   * All that a pair's score depends on, the same on every node. Solr's result cache tells two sorts
   * by function apart by nothing but this.
   */
  @Override
  public String toString() {
    return fields.stream().map(this::describe).collect(Collectors.joining(" "))
        + " measure="
        + measure();
  }

  private String describe(FieldQuery field) {
    Comparison comparison = field.comparison();
    FieldQuery.Body body = field.body();
    return "%s%s^%s:%s#%s lang=%s partial=%s lexicon=%s"
        .formatted(
            field.field(),
            body == null ? "" : "+" + body.field(),
            field.weight(),
            hidden ? "" : '"' + firstWords(field.query()) + '"',
            digest(field.query().title(), field.query().body()),
            comparison.ofQuery().language(),
            comparison.partial(),
            CoreLexicons.versionOf(comparison.ofText()));
  }

  private static String firstWords(StoredPost post) {
    String words =
        Stream.of(post.title(), post.body())
            .flatMap(text -> StoredText.tokens(text).stream())
            .limit(MOST_CHARACTERS_SHOWN)
            .map(Token::text)
            .collect(Collectors.joining(" "));
    return StringUtils.abbreviate(words, MOST_CHARACTERS_SHOWN);
  }

  /** Stands for texts in a description without giving them away. */
  public static String digest(BytesRef... texts) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      for (BytesRef text : texts) {
        digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(text.length).array());
        digest.update(text.bytes, text.offset, text.length);
      }
      return HexFormat.of().formatHex(digest.digest(), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
