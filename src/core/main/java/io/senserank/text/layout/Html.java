package io.senserank.text.layout;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.DataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.Range;
import org.jsoup.parser.Parser;

/**
 * Takes the formatting out of HTML. Other tags are words, as in {@code List<String>}, and so are
 * the tags in code, a lone {@code <div>}, and an empty element that a sentence speaks of.
 */
final class Html {
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#x?[0-9a-f]{1,6}|[a-z]{2,8});", Pattern.CASE_INSENSITIVE);
  private static final Pattern SIGN =
      Pattern.compile(
          "</[a-z][a-z0-9]{0,9}>|<(?:br|hr|p|li) ?/?>|<(?:a|img) [a-z-]{1,20}=|<!--|" + ENTITY,
          Pattern.CASE_INSENSITIVE);
  private static final Pattern INLINE_CODE = Pattern.compile("`[^`\\n]{1,200}+`");

  private static final Set<String> BLOCKS =
      names(
          "html head body title p div br hr ul ol li dl dt dd pre blockquote h1 h2 h3 h4 h5 h6 table"
              + " thead tbody tfoot tr td th caption details summary section article header footer"
              + " aside figure figcaption center script style meta link");
  private static final Set<String> INLINE =
      names(
          "a b i u s em strong strike del ins code tt kbd samp var sub sup span font img small big"
              + " mark abbr cite q o:p");
  private static final Map<String, PartKind> KINDS =
      Map.of("pre", PartKind.CODE, "blockquote", PartKind.QUOTE);

  private final Layout source;
  private final BitSet skipped = new BitSet();
  private final BitSet lineBreaks = new BitSet();

  /** Nested elements of one kind are marked once, by the outermost. */
  private final int[] markedUpTo = new int[PartKind.values().length];

  private Html(Layout source) {
    this.source = source;
  }

  private static Set<String> names(String list) {
    return Set.of(list.split(" "));
  }

  /** The layout itself, unless its text is HTML. */
  static Layout strip(Layout source) {
    String text = source.text();
    if (text.indexOf('<') < 0 && text.indexOf('&') < 0) {
      return source;
    }
    String outsideCode = withoutCode(source);
    if (!SIGN.matcher(outsideCode).find()) {
      return source;
    }
    Html html = new Html(source);
    Jsoup.parse(outsideCode, "", Parser.htmlParser().setTrackPosition(true))
        .traverse((node, depth) -> html.read(node));
    return html.plain(ENTITY.matcher(outsideCode));
  }

  /** The text with spaces in place of what Markdown or wiki tags mark as code. */
  private static String withoutCode(Layout source) {
    char[] text = source.text().toCharArray();
    // HTML that is indented throughout looks like a block of code to Markdown.
    boolean allHtml = source.text().stripLeading().matches("(?is)<(?:!doctype|html|div|p)[ >].*");
    for (int at = 0; at < text.length; at++) {
      if (source.kind(at) == PartKind.CODE && allHtml) {
        source.mark(at, at + 1, PartKind.PROSE);
      }
      text[at] = source.kind(at) == PartKind.CODE ? ' ' : text[at];
    }
    for (Matcher code = INLINE_CODE.matcher(source.text()); !allHtml && code.find(); ) {
      Arrays.fill(text, code.start(), code.end(), ' ');
    }
    return new String(text);
  }

  private void read(Node node) {
    if (node instanceof Comment || node instanceof DataNode) {
      skip(node.sourceRange(), true);
    } else if (node instanceof Element element && isFormatting(element)) {
      boolean block = BLOCKS.contains(element.normalName());
      skip(element.sourceRange(), block);
      skip(element.endSourceRange(), block);
      if (element.sourceRange().isTracked() && element.endSourceRange().isTracked()) {
        mark(element, element.sourceRange().endPos(), element.endSourceRange().startPos());
      }
    }
  }

  private boolean isFormatting(Element element) {
    String name = element.normalName();
    Range start = element.sourceRange();
    Range end = element.endSourceRange();
    boolean isSpokenOf =
        element.childNodeSize() == 0
            && element.attributes().isEmpty()
            && !end.isImplicit()
            && end.startPos() > start.startPos()
            && start.startPos() > 1
            && source.text().charAt(start.startPos() - 1) == ' '
            && Character.isLetter(source.text().charAt(start.startPos() - 2));
    return (BLOCKS.contains(name) || INLINE.contains(name)) && !isSpokenOf;
  }

  private void mark(Element element, int from, int to) {
    PartKind kind = KINDS.get(element.normalName());
    if (kind == null && element.normalName().matches("h[2-6]|summary|th|dt")) {
      kind = to - from < 200 && Lines.fitsLabel(source, from, to) ? PartKind.LABEL : null;
    }
    if (kind != null && from < to && to > markedUpTo[kind.code()]) {
      source.mark(Math.max(from, markedUpTo[kind.code()]), to, kind);
      markedUpTo[kind.code()] = to;
    }
  }

  private void skip(Range tag, boolean breaksLine) {
    if (tag.isTracked() && tag.startPos() < tag.endPos()) {
      skipped.set(tag.startPos(), tag.endPos());
      lineBreaks.set(tag.startPos(), breaksLine);
    }
  }

  private Layout plain(Matcher entity) {
    String text = source.text();
    StringBuilder plain = new StringBuilder(text.length());
    int[] starts = new int[text.length()];
    int[] ends = new int[text.length()];
    for (int at = 0, end; at < text.length(); at = end) {
      int before = plain.length();
      end = at + 1;
      if (skipped.get(at)) {
        plain.append(lineBreaks.get(at) ? "\n" : "");
      } else if (text.charAt(at) == '&' && entity.region(at, text.length()).lookingAt()) {
        end = entity.end();
        plain.append(Parser.unescapeEntities(entity.group(), false));
      } else {
        plain.append(text.charAt(at));
      }
      Arrays.fill(starts, before, plain.length(), at);
      Arrays.fill(ends, before, plain.length(), end);
    }
    Layout layout = new Layout(plain.toString(), text.length(), starts, ends);
    for (int at = 0; at < plain.length(); at++) {
      if (source.kind(starts[at]) != PartKind.PROSE) {
        layout.mark(at, at + 1, source.kind(starts[at]));
      }
    }
    return layout;
  }
}
