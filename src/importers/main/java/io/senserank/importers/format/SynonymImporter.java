package io.senserank.importers.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SenseOrder;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.Sense;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads Solr's {@code synonyms.txt}. Each line becomes a synset. Similarity has no direction, so
 * the two sides of {@code =>} make one.
 */
final class SynonymImporter implements Importer {
  private static final Pattern ARROW = Pattern.compile("(?<!\\\\)=>");

  /** Arabic has a comma of its own. */
  private static final Pattern SEPARATOR = Pattern.compile("(?<!\\\\)[,،]");

  /** What a spreadsheet writes instead of commas. */
  private static final Pattern CELL = Pattern.compile("[\t;]");

  /** Solr lets a synonym end in a boost. */
  private static final Pattern BOOST = Pattern.compile("\\|[\\d.]+$");

  private final SourceFile source;

  SynonymImporter(SourceFile source) {
    this.source = source;
  }

  static boolean isRule(String line) {
    return line.indexOf('\0') < 0
        && Stream.of(ARROW, SEPARATOR, CELL).anyMatch(mark -> mark.matcher(line).find());
  }

  @Override
  public String format() {
    return "synonyms";
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    String language = draft.languageOf(source);
    source.forEachLine(
        line -> {
          List<List<String>> sides =
              Stream.of(ARROW.split(line, -1)).map(SynonymImporter::words).toList();
          if (sides.size() > 2 || (sides.size() == 2 && sides.contains(List.of()))) {
            throw new BadLine("'=>' must stand once, with words on both sides");
          }
          addSynset(sides.stream().flatMap(List::stream).toList(), language, draft, tally);
        });
  }

  private static List<String> words(String side) {
    return (SEPARATOR.matcher(side).find() ? SEPARATOR : CELL)
        .splitAsStream(side)
        .map(word -> StringUtils.strip(word.strip(), "\""))
        .map(word -> BOOST.matcher(word).replaceFirst("").replaceAll("\\\\(.)", "$1").strip())
        .filter(word -> !word.isEmpty())
        .toList();
  }

  private static void addSynset(List<String> words, String language, Draft draft, Tally tally)
      throws IOException {
    List<String> lemmas =
        words.stream().map(word -> draft.spelling(language, word)).distinct().sorted().toList();
    if (lemmas.size() < 2) {
      tally.skip("lines without two different words");
      return;
    }
    // The same line gives the same synset in any file and any build.
    UUID key = UUID.nameUUIDFromBytes((language + lemmas).getBytes(UTF_8));
    int synset = draft.synsets().findOrAdd("synonyms:" + key);
    for (String word : words) {
      draft.addSense(language, word, synset, SenseOrder.VOUCHED, Sense.ANY, tally);
    }
  }
}
