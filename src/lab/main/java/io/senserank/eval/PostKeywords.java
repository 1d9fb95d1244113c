package io.senserank.eval;

import io.senserank.Post;
import io.senserank.local.KeywordField;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** BM25 as a site would set it up for posts: all against all, plus three times the titles. */
public final class PostKeywords {
  /** The field that holds the title and the body. */
  public static final String FIELD = "all_keywords";

  // Together these stay below Solr's default limit of 1,024 clauses.
  private static final int MOST_WORDS = 900;
  private static final int MOST_TITLE_WORDS = 100;

  /** Matches at least once in each token. */
  private static final Pattern WORD = Pattern.compile("\\p{Alnum}+|\\P{ASCII}");

  private PostKeywords() {}

  /** The elements that add it to a schema that has {@link KeywordField}. */
  public static String schema() {
    return """
        <field name="%1$s" type="keywords" indexed="true" stored="false" multiValued="true"/>
        <copyField source="question" dest="%1$s"/>
        <copyField source="body" dest="%1$s"/>
        """
        .formatted(FIELD);
  }

  /** The query, for Solr's standard parser. */
  static String query(Post post) {
    String all = clause(FIELD, post.text(), MOST_WORDS);
    return post.title().isBlank()
        ? all
        : all + " " + clause(KeywordField.NAME, post.title(), MOST_TITLE_WORDS) + "^3";
  }

  private static String clause(String field, String text, int mostWords) {
    return field + ":(" + Contender.escape(opening(text, mostWords)) + ")";
  }

  private static String opening(String text, int mostWords) {
    if (text.length() <= mostWords) {
      return text;
    }
    Matcher words = WORD.matcher(text);
    for (int count = 0; words.find(); count++) {
      if (count == mostWords) {
        return text.substring(0, words.start());
      }
    }
    return text;
  }
}
