package io.senserank.importers.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SenseOrder;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.Sense;
import java.io.IOException;
import java.io.StringReader;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.lucene.analysis.synonym.SolrSynonymParser;
import org.apache.lucene.util.CharsRef;
import org.apache.lucene.util.CharsRefBuilder;

/**
 * Reads Solr's {@code synonyms.txt}. Each line becomes a synset. Similarity has no direction, so
 * the two sides of {@code =>} make one.
 */
final class SynonymImporter implements Importer {
  private static final Pattern MARK = Pattern.compile("=>|[,،\t;]");

  /** What a spreadsheet writes instead of commas. */
  private static final Pattern CELL = Pattern.compile("(?<!\\\\)[\t;]");

  /** Solr lets a synonym end in a boost. */
  private static final Pattern BOOST = Pattern.compile("\\|[\\d.]+$");

  private final SourceFile source;

  SynonymImporter(SourceFile source) {
    this.source = source;
  }

  static boolean isRule(String line) {
    return line.indexOf('\0') < 0 && MARK.matcher(line).find();
  }

  @Override
  public String format() {
    return "synonyms";
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    String language = draft.languageOf(source);
    Rules rules = new Rules();
    source.forEachLine(line -> addSynset(rules.wordsOf(withCommas(line)), language, draft, tally));
  }

  /** Arabic has a comma of its own, and a spreadsheet may write none. */
  private static String withCommas(String line) {
    String commas = line.replace('،', ',');
    return commas.contains(",") ? commas : CELL.matcher(commas).replaceAll(",");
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

  /** Solr's own parser, for its splitting and its escapes. It collects words and builds no map. */
  private static final class Rules extends SolrSynonymParser {
    private final List<String> words = new ArrayList<>();

    Rules() {
      super(/* dedup= */ false, /* expand= */ false, /* analyzer= */ null);
    }

    List<String> wordsOf(String line) throws IOException {
      words.clear();
      try {
        parse(new StringReader(line));
      } catch (ParseException e) {
        throw new BadLine("'=>' must stand once, with words on both sides");
      }
      return List.copyOf(words);
    }

    @Override
    public CharsRef analyze(String text, CharsRefBuilder reuse) {
      String word = BOOST.matcher(StringUtils.strip(text.strip(), "\"")).replaceFirst("").strip();
      if (!word.isEmpty()) {
        words.add(word);
      }
      return reuse.get();
    }

    @Override
    public void add(CharsRef input, CharsRef output, boolean includeOriginal) {}
  }
}
