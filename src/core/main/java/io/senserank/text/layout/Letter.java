package io.senserank.text.layout;

import io.senserank.text.layout.Lines.Line;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks what e-mail adds to a message: the signature, the footer and the earlier mail. */
final class Letter {
  private static final Pattern CLOSING =
      Pattern.compile(
          "(?:(?:with )?(?:kind(?:est)? |best |warm(?:est)? |many |thanks (?:and|&) )?"
              + "(?:regards|wishes|thanks|thank you)(?: in advance)?|cheers|best|br|rgds|all the best"
              + "|(?:yours )?(?:sincerely|faithfully|truly)|saludos|cordialement|mit freundlichen"
              + " grüßen)[,.!]?",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern FOOTER =
      Pattern.compile(
          "--$|sent (?:from|with|via) (?:my |mail |outlook|yahoo|proton)|get outlook for"
              + "|(?:confidentiality notice|disclaimer):|this (?:e-?mail|message|communication)"
              + ".{0,80}(?:confidential|privileged|intended (?:only|solely))",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern ATTRIBUTION = Pattern.compile(".{1,200} (?:wrote|writes|said):");
  private static final Pattern EARLIER_MAIL =
      Pattern.compile("-{2,}+ ?original message ?-{2,}", Pattern.CASE_INSENSITIVE);
  private static final Pattern AFTERTHOUGHT =
      Pattern.compile("\\W{0,4}(?:edit|update|p\\.?s|note)\\b", Pattern.CASE_INSENSITIVE);

  /** A closing is followed by a name, and not by a sentence. */
  private static final int MOST_NAME_WORDS = 5;

  /** What is longer is more of the message, under a rule or after early thanks. */
  private static final int MOST_SIGNATURE_LINES = 15;

  private Letter() {}

  static void mark(Lines lines) {
    Matcher closing = lines.matcher(CLOSING);
    Matcher footer = lines.matcher(FOOTER);
    Matcher attribution = lines.matcher(ATTRIBUTION);
    Matcher earlierMail = lines.matcher(EARLIER_MAIL);
    Matcher afterthought = lines.matcher(AFTERTHOUGHT);
    List<Line> prose = lines.all().stream().filter(l -> lines.kind(l) == PartKind.PROSE).toList();
    int end = 0;
    while (end < prose.size() && (end == 0 || !Lines.opens(prose.get(end), earlierMail))) {
      end++;
    }
    prose.subList(end, prose.size()).forEach(line -> lines.mark(line, PartKind.QUOTE));
    boolean inSignature = false;
    for (int i = 0; i < end; i++) {
      Line line = prose.get(i);
      if (inSignature) {
        inSignature = !Lines.opens(line, afterthought);
      } else if (i > 0 && end - i <= MOST_SIGNATURE_LINES) {
        inSignature =
            Lines.opens(line, footer)
                || (Lines.is(line, closing) && (i + 1 == end || isName(prose.get(i + 1), lines)));
      }
      if (lines.last(line) == ':' && Lines.is(line, attribution)) {
        lines.mark(line, PartKind.QUOTE);
      } else if (inSignature) {
        lines.mark(line, PartKind.SIGNATURE);
      }
    }
  }

  private static boolean isName(Line line, Lines lines) {
    return lines.layout().words(line.start(), line.end(), MOST_NAME_WORDS + 1) <= MOST_NAME_WORDS
        && "?:".indexOf(lines.last(line)) < 0;
  }
}
