package io.senserank.solr.field;

import io.senserank.search.index.FieldQuery;
import io.senserank.similarity.measure.Comparison;
import io.senserank.text.token.Token;
import io.senserank.text.word.Passage;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.util.BytesRef;

/**
 * A text as the query against each of some fields. Fit to be part of a cache key.
 *
 * @param measure its name
 * @param hidden whether the text is a document's that the client may not read
 */
public record FieldQueries(List<FieldQuery> fields, String measure, boolean hidden) {
  private static final int MOST_CHARACTERS_SHOWN = 200;

  /** The fields' names. */
  public List<String> names() {
    return fields.stream().map(FieldQuery::field).toList();
  }

  /**
   * All that a score depends on, the same on every node. Solr's result cache tells two sorts by
   * function apart by nothing but this.
   */
  @Override
  public String toString() {
    return fields.stream().map(this::describe).collect(Collectors.joining(" "))
        + " measure="
        + measure;
  }

  private String describe(FieldQuery field) {
    Comparison comparison = field.comparison();
    return "%s^%s:%s#%s lang=%s partial=%s lexicon=%s"
        .formatted(
            field.field(),
            field.weight(),
            hidden ? "" : '"' + firstWords(field) + '"',
            digest(field.query().title()),
            comparison.ofQuery().language(),
            comparison.partial(),
            CoreLexicons.versionOf(comparison.ofText()));
  }

  private static String firstWords(FieldQuery field) {
    String words =
        Passage.allOf(field.query().title(), field.comparison().ofQuery()).stream()
            .flatMap(passage -> passage.tokens().stream())
            .map(Token::text)
            .collect(Collectors.joining(" "));
    return StringUtils.abbreviate(words, MOST_CHARACTERS_SHOWN);
  }

  private static String digest(BytesRef text) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(text.bytes, text.offset, text.length);
      return HexFormat.of().formatHex(digest.digest(), 0, 16);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
