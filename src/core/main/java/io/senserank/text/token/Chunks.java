package io.senserank.text.token;

import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.process.CoreLabelTokenFactory;
import edu.stanford.nlp.process.PTBTokenizer;
import io.senserank.cache.BoundedCache;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a run of characters that has no space but has punctuation in it, with CoreNLP. */
final class Chunks {
  /** A part of a chunk: a token, or punctuation. */
  record Piece(String text, int start, int end) {}

  private static final String OPTIONS = "ptb3Escaping=false,untokenizable=noneDelete";
  private static final Map<String, String> BEFORE_NOT =
      Map.of("ca", "can", "wo", "will", "sha", "shall");

  /** Marks that CoreNLP leaves inside a token: "it?how", "plan B.", "#tag", "_word_". */
  private static final Pattern STUCK =
      Pattern.compile("(?<=\\p{L})[?!]+(?=\\p{L}+$)|(?<=[\\p{L}\\p{N}])[._]+$|^[#@_]+(?=\\p{L})");

  /** Many keyboards make an accent easier to type. */
  private static final Pattern APOSTROPHE =
      Pattern.compile("(?<=\\p{L})[´`‘ʼ](?:(?<=n.)(?=t\\b)|(?=(?:s|m|d|re|ve|ll)\\b))");

  private static final BoundedCache<List<Piece>> SPLITS = new BoundedCache<>(16_384);

  private Chunks() {}

  /** Whether the accent at this offset stands for an apostrophe. */
  static boolean isApostrophe(String text, int at) {
    return at > 0
        && Character.isLetter(text.charAt(at - 1))
        && APOSTROPHE
            .matcher(text)
            .region(at, text.length())
            .useTransparentBounds(true)
            .lookingAt();
  }

  static List<Piece> split(String chunk) {
    return SPLITS.get(0, chunk, Chunks::tokenize);
  }

  private static List<Piece> tokenize(String chunk) {
    String straight = APOSTROPHE.matcher(chunk.replace('’', '\'')).replaceAll("'");
    // The space keeps a final lone surrogate from swallowing the whole chunk.
    List<CoreLabel> labels =
        new PTBTokenizer<>(new StringReader(straight + ' '), new CoreLabelTokenFactory(), OPTIONS)
            .tokenize();
    List<Piece> pieces = new ArrayList<>();
    int previousEnd = 0;
    for (CoreLabel label : labels) {
      // After an abbreviation CoreNLP repeats the full stop, at the same offset.
      int start = Math.max(previousEnd, label.beginPosition());
      previousEnd = Math.max(start, Math.min(label.endPosition(), chunk.length()));
      addUnstuck(straight.substring(start, previousEnd), start, pieces);
    }
    spellOutNegations(pieces);
    return List.copyOf(pieces);
  }

  private static void addUnstuck(String token, int start, List<Piece> pieces) {
    int from = 0;
    for (Matcher stuck = STUCK.matcher(token); stuck.find(); from = stuck.end()) {
      add(token, from, stuck.start(), start, pieces);
      add(token, stuck.start(), stuck.end(), start, pieces);
    }
    add(token, from, token.length(), start, pieces);
  }

  private static void add(String token, int from, int to, int start, List<Piece> pieces) {
    if (from < to) {
      pieces.add(new Piece(token.substring(from, to), start + from, start + to));
    }
  }

  private static void spellOutNegations(List<Piece> pieces) {
    for (int i = 1; i < pieces.size(); i++) {
      Piece negation = pieces.get(i);
      if (negation.text().equalsIgnoreCase("n't")) {
        Piece verb = pieces.get(i - 1);
        String whole = BEFORE_NOT.getOrDefault(verb.text().toLowerCase(Locale.ROOT), verb.text());
        pieces.set(i - 1, new Piece(whole, verb.start(), verb.end()));
        pieces.set(i, new Piece("not", negation.start(), negation.end()));
      }
    }
  }
}
