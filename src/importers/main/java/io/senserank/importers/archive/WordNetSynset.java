package io.senserank.importers.archive;

import java.util.ArrayList;
import java.util.List;

/** One line of a WordNet {@code data.*} file; see WordNet's manual page wndb(5). */
public record WordNetSynset(
    String key, List<String> words, List<Pointer> pointers, String definition) {
  /** An edge; where it joins two words and not two synsets, their places count from 1. */
  record Pointer(String symbol, String target, int sourceWord, int targetWord) {}

  static WordNetSynset parse(String line) {
    int bar = line.indexOf(" | ");
    String[] fields = line.substring(0, bar).split(" ", -1);
    int next = 4;
    List<String> words = new ArrayList<>();
    for (int i = Integer.parseInt(fields[3], 16); i > 0; i--, next += 2) {
      // An adjective may end in a marker of its position, such as "(p)".
      int marker = fields[next].indexOf('(');
      words.add(marker > 0 ? fields[next].substring(0, marker) : fields[next]);
    }
    List<Pointer> pointers = new ArrayList<>();
    for (int i = Integer.parseInt(fields[next++]); i > 0; i--, next += 4) {
      int places = Integer.parseInt(fields[next + 3], 16);
      String target = key(fields[next + 1], fields[next + 2].charAt(0));
      pointers.add(new Pointer(fields[next], target, places >> 8, places & 0xff));
    }
    int examples = line.indexOf("; \"", bar);
    String definition = line.substring(bar + 3, examples < 0 ? line.length() : examples).strip();
    return new WordNetSynset(key(fields[0], fields[2].charAt(0)), words, pointers, definition);
  }

  /** Satellite adjectives count as adjectives, as in the Open Multilingual Wordnet. */
  public static String key(String offset, char partOfSpeech) {
    return offset + '-' + (partOfSpeech == 's' ? 'a' : partOfSpeech);
  }
}
