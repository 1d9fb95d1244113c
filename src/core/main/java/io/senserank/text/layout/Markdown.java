package io.senserank.text.layout;

import java.util.List;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/** Marks Markdown's code blocks, quotes and headings. */
final class Markdown {
  private static final int DEEPEST = 8;

  private static final Parser BLOCKS =
      Parser.builder()
          .includeSourceSpans(IncludeSourceSpans.BLOCKS)
          .maxOpenBlockParsers(DEEPEST)
          // What is inside a line is the tokenizer's job.
          .inlineParserFactory(context -> (lines, node) -> {})
          .build();

  private Markdown() {}

  static void mark(Layout layout) {
    markChildren(BLOCKS.parse(layout.text()), layout);
  }

  private static void markChildren(Node parent, Layout layout) {
    for (Node block = parent.getFirstChild(); block != null; block = block.getNext()) {
      List<SourceSpan> lines = block.getSourceSpans();
      if (block instanceof FencedCodeBlock) {
        mark(lines, PartKind.CODE, layout);
        // The opening fence holds only the name of the language.
        mark(lines.subList(0, Math.min(1, lines.size())), PartKind.LABEL, layout);
      } else if (block instanceof IndentedCodeBlock) {
        mark(lines, PartKind.CODE, layout);
      } else if (block instanceof BlockQuote) {
        // Markdown lets a quote run on into the next line, where an e-mail has the reply.
        mark(
            lines.stream().filter(line -> isQuoted(line, layout)).toList(), PartKind.QUOTE, layout);
      } else if (block instanceof Heading heading && isLabel(heading, layout)) {
        mark(lines, PartKind.LABEL, layout);
      } else {
        markChildren(block, layout);
      }
    }
  }

  private static boolean isQuoted(SourceSpan line, Layout layout) {
    return layout.text().substring(line.getInputIndex(), end(line)).stripLeading().startsWith(">");
  }

  /** "#" also opens a title or Jira's list items, and "--" below a line opens a signature. */
  private static boolean isLabel(Heading heading, Layout layout) {
    List<SourceSpan> lines = heading.getSourceSpans();
    if (lines.isEmpty() || lines.size() > 2) {
      return false;
    }
    SourceSpan first = lines.get(0);
    boolean marked = lines.size() == 1 ? heading.getLevel() > 1 : lines.get(1).getLength() > 3;
    return marked && Lines.fitsLabel(layout, first.getInputIndex(), end(first));
  }

  private static void mark(List<SourceSpan> lines, PartKind kind, Layout layout) {
    lines.forEach(line -> layout.mark(line.getInputIndex(), end(line), kind));
  }

  private static int end(SourceSpan line) {
    return line.getInputIndex() + line.getLength();
  }
}
