package io.senserank.text.token;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.lucene.analysis.charfilter.HTMLStripCharFilter;

/** Skips HTML. A lone tag is no sign of it: "How do I center a &lt;div&gt;?" is about the tag. */
final class Markup {
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#x?[0-9a-f]{1,6}|[a-z]{2,8});", Pattern.CASE_INSENSITIVE);
  private static final Pattern SIGN =
      Pattern.compile(
          "</[a-z][a-z0-9]{0,9}>|<(?:br|hr|p|li) ?/?>|<(?:a|img) [a-z-]{1,20}=|<!--|" + ENTITY,
          Pattern.CASE_INSENSITIVE);

  private Markup() {}

  static boolean isIn(String text) {
    return (text.indexOf('<') >= 0 || text.indexOf('&') >= 0) && SIGN.matcher(text).find();
  }

  /** The tokens of the text without its markup, with their offsets in the text as it is. */
  static List<Token> tokensOutside(String html, Function<String, List<Token>> tokenizer) {
    try (HTMLStripCharFilter filter = new HTMLStripCharFilter(new StringReader(html))) {
      StringWriter plain = new StringWriter(html.length());
      filter.transferTo(plain);
      return tokenizer.apply(plain.toString()).stream()
          .map(token -> inSource(token, html, filter))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Token inSource(Token token, String html, HTMLStripCharFilter filter) {
    int last = Math.min(filter.correctOffset(token.end() - 1), html.length() - 1);
    // The corrected end would take in a closing tag.
    Matcher entity = ENTITY.matcher(html).region(last, html.length());
    int end = entity.lookingAt() ? entity.end() : last + 1;
    return new Token(
        token.text(), Math.min(filter.correctOffset(token.start()), last), end, token.gap());
  }
}
