package io.senserank.importers.format;

import io.senserank.importers.archive.WordNetSynset;
import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.LanguageCodes;
import io.senserank.importers.draft.SenseOrder;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.SynsetDraft;
import io.senserank.importers.draft.Tally;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one file of a BabelNet export: senses ({@code ID TAB LANGUAGE TAB LEMMA}, each lemma's best
 * first), edges ({@code ID TAB ID [TAB RELATION [TAB WEIGHT]]}) or links to WordNet 3.0 ({@code ID
 * TAB OFFSET-POS}).
 */
final class BabelNetImporter implements Importer {
  private static final Pattern ID =
      Pattern.compile("bn:\\d{8,9}[nvar]\t", Pattern.CASE_INSENSITIVE);
  private static final Pattern OFFSET = Pattern.compile("(?:wn:)?(\\d{8})-?([nvasr])");
  private static final Set<String> HYPERNYMS = Set.of("@", "@i", "hypernym", "is-a", "+@");

  private enum Part {
    SENSES("expected a synset id, a language and a lemma"),
    EDGES("expected two synset ids"),
    LINKS("expected a synset id and a WordNet 3.0 offset");

    private final String expectation;

    Part(String expectation) {
      this.expectation = expectation + ", with tabs between them";
    }
  }

  private final SourceFile source;
  private final Part part;

  BabelNetImporter(SourceFile source, List<String> opening) {
    this.source = source;
    String second =
        fields(opening.stream().filter(BabelNetImporter::isRow).findFirst().orElseThrow())[1];
    part =
        isRow(second + '\t')
            ? Part.EDGES
            : OFFSET.matcher(second).matches() ? Part.LINKS : Part.SENSES;
  }

  static boolean isRow(String line) {
    return ID.matcher(line).lookingAt();
  }

  /** Only a sense's lemma keeps its capitals. */
  private static String[] fields(String line) {
    String[] fields = line.split("\t", -1);
    fields[0] = fields[0].toLowerCase(Locale.ROOT);
    fields[1] = fields[1].strip().toLowerCase(Locale.ROOT);
    return fields;
  }

  @Override
  public String format() {
    return "BabelNet " + part.name().toLowerCase(Locale.ROOT);
  }

  @Override
  public Order order() {
    return part == Part.LINKS ? Order.FIRST : Order.AS_GIVEN;
  }

  @Override
  public Set<String> languages() throws IOException {
    Set<String> tags = new HashSet<>();
    Set<String> languages = new TreeSet<>();
    if (part == Part.SENSES) {
      source.forEachRow(
          BabelNetImporter::isRow,
          part.expectation,
          line -> {
            String[] fields = fields(line);
            if (tags.add(fields[1])) {
              languages.add(languageOf(fields));
            }
          });
    }
    return languages;
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    source.forEachRow(
        BabelNetImporter::isRow,
        part.expectation,
        line -> {
          switch (part) {
            case SENSES -> addSense(fields(line), draft, tally);
            case EDGES -> addEdge(fields(line), draft.synsets(), tally);
            case LINKS -> addLink(fields(line), draft.synsets(), tally);
          }
        });
  }

  private void addSense(String[] fields, Draft draft, Tally tally) throws IOException {
    // A title from Wikipedia may end in a qualifier: Mercury_(planet).
    String language = languageOf(fields);
    String lemma = fields[2].replace('_', ' ').split(" \\(", 2)[0];
    int synset = draft.synsets().findOrAdd(fields[0]);
    char partOfSpeech = fields[0].charAt(fields[0].length() - 1);
    draft.addSense(language, lemma, synset, SenseOrder.IN_ORDER, partOfSpeech, tally);
  }

  private String languageOf(String[] fields) {
    String language = fields.length < 3 ? null : LanguageCodes.of(fields[1]);
    if (language == null) {
      throw new BadLine(part.expectation);
    }
    return language;
  }

  private void addEdge(String[] fields, SynsetDraft synsets, Tally tally) throws IOException {
    if (!isRow(fields[1] + '\t')) {
      throw new BadLine(part.expectation);
    }
    boolean hypernym = fields.length > 2 && HYPERNYMS.contains(fields[2].toLowerCase(Locale.ROOT));
    synsets.addEdge(synsets.findOrAdd(fields[0]), synsets.findOrAdd(fields[1]), hypernym);
    tally.add("edges");
  }

  private void addLink(String[] fields, SynsetDraft synsets, Tally tally) {
    Matcher offset = OFFSET.matcher(fields[1]);
    if (!offset.matches()) {
      throw new BadLine(part.expectation);
    }
    int synset = synsets.find(WordNetSynset.key(offset.group(1), offset.group(2).charAt(0)));
    if (synset < 0) {
      tally.skip("offsets that are not in WordNet 3.0");
    } else {
      synsets.alias(fields[0], synset);
      tally.add("links to WordNet");
    }
  }
}
