package io.senserank.importers.format;

import static io.senserank.importers.draft.XmlFile.attribute;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.LanguageCodes;
import io.senserank.importers.draft.SenseOrder;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.SynsetDraft;
import io.senserank.importers.draft.Tally;
import io.senserank.importers.draft.XmlFile;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads WN-LMF. A synset with an {@code ili} is WordNet's; any other is added, with its edges. */
final class LmfImporter implements Importer {
  private final SourceFile source;
  private String language = "";
  private String lemma = "";
  private char partOfSpeech;
  private int senses;
  private int synset;

  LmfImporter(SourceFile source) {
    this.source = source;
  }

  @Override
  public String format() {
    return "WN-LMF wordnet";
  }

  @Override
  public Set<String> languages() throws IOException {
    Set<String> languages = new TreeSet<>();
    read(
        (element, reader) -> {
          if (element.equals("Lexicon") || element.equals("LexiconExtension")) {
            languages.add(languageOf(reader));
          }
        });
    if (languages.isEmpty()) {
      throw source.file().problem("this XML is not WN-LMF: it has no <Lexicon>");
    }
    return languages;
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    // Entries come before the synsets that they name.
    read(
        (element, reader) -> {
          int linked =
              element.equals("Synset")
                  ? SynsetDraft.ofInterlingualId(attribute(reader, "ili"))
                  : -1;
          if (linked >= 0) {
            draft.synsets().alias(required(reader, "id"), linked);
          }
        });
    read((element, reader) -> add(element, reader, draft, tally));
  }

  private void add(String element, XMLStreamReader reader, Draft draft, Tally tally)
      throws IOException {
    switch (element) {
      case "Lexicon", "LexiconExtension" -> language = languageOf(reader);
      case "LexicalEntry", "ExternalLexicalEntry" -> {
        lemma = "";
        senses = 0;
      }
      case "Lemma" -> {
        lemma = attribute(reader, "writtenForm");
        partOfSpeech = (attribute(reader, "partOfSpeech").replace('s', 'a') + 'u').charAt(0);
      }
      case "Form" -> addForm(attribute(reader, "writtenForm"), draft, tally);
      case "Sense" -> {
        int meant = draft.synsets().findOrAdd(required(reader, "synset"));
        int count = SenseOrder.vouchedAt(++senses);
        draft.addSense(language, lemma, meant, count, partOfSpeech, tally);
      }
      case "Synset", "ExternalSynset" -> synset = draft.synsets().findOrAdd(required(reader, "id"));
      case "SynsetRelation" -> {
        int target = draft.synsets().findOrAdd(required(reader, "target"));
        draft.synsets().addEdge(synset, target, attribute(reader, "relType").endsWith("hypernym"));
        tally.add("edges");
      }
      case "SenseRelation" -> tally.skip("relations between senses");
      default -> {}
    }
  }

  private void addForm(String written, Draft draft, Tally tally) throws IOException {
    String form = draft.spelling(language, written);
    String base = draft.spelling(language, lemma);
    if (!form.isEmpty() && !base.isEmpty() && !form.equals(base)) {
      draft.addTie(language, form, new Entry.Tie(Relation.BASE_FORM, base));
      tally.add(language + " forms");
    }
  }

  private static String languageOf(XMLStreamReader reader) {
    String code = LanguageCodes.of(required(reader, "language"));
    if (code == null) {
      throw new BadLine("'" + attribute(reader, "language") + "' is not a language code");
    }
    return code;
  }

  private static String required(XMLStreamReader reader, String name) {
    String value = attribute(reader, name);
    if (value.isEmpty()) {
      throw new BadLine("<" + reader.getLocalName() + "> lacks its attribute '" + name + "'");
    }
    return value;
  }

  private void read(XmlFile.Handler handler) throws IOException {
    try (InputStream in = source.open()) {
      XmlFile.read(in, handler);
    } catch (XMLStreamException e) {
      Throwable cause = e.getNestedException() instanceof BadLine line ? line : e;
      String message = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
      throw e.getLocation() == null
          ? source.file().problem(message)
          : source.file().problem(e.getLocation().getLineNumber(), message);
    }
  }
}
