package io.senserank.importers.format;

import static io.senserank.importers.draft.XmlFile.attribute;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.Draft.Headword;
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

/**
 * Reads WN-LMF. A synset with an {@code ili} is WordNet's; any other is added, with its edges. An
 * extension is read after the wordnet that it extends.
 */
final class LmfImporter implements Importer {
  /** The place from which an extension's senses of a word count, behind the base's first ones. */
  private static final int LATE_SENSE = 3;

  private static final Headword NO_WORD = new Headword("", 'u');

  private final SourceFile source;
  private String language = "";
  private boolean isExtension;
  private String entryId = "";
  private Headword headword = NO_WORD;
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
            isExtension |= element.equals("LexiconExtension");
          }
        });
    if (languages.isEmpty()) {
      throw source.file().problem("this XML is not WN-LMF: it has no <Lexicon>");
    }
    return languages;
  }

  @Override
  public Order order() {
    return isExtension ? Order.LAST : Order.AS_GIVEN;
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    // Entries come before the synsets that they name.
    read(
        (element, reader) -> {
          if (element.equals("Synset")) {
            define(required(reader, "id"), attribute(reader, "ili"), draft.synsets());
          }
        });
    read((element, reader) -> add(element, reader, draft, tally));
  }

  private static void define(String id, String interlingualId, SynsetDraft synsets) {
    int linked = SynsetDraft.ofInterlingualId(interlingualId);
    if (linked >= 0) {
      synsets.alias(id, linked);
    } else {
      int unused = synsets.findOrAdd(id);
    }
  }

  private void add(String element, XMLStreamReader reader, Draft draft, Tally tally)
      throws IOException {
    switch (element) {
      case "Lexicon", "LexiconExtension" -> language = languageOf(reader);
      case "LexicalEntry" -> {
        entryId = attribute(reader, "id");
        headword = NO_WORD;
        senses = 0;
      }
      case "ExternalLexicalEntry" -> {
        Headword external = draft.headwords().get(required(reader, "id"));
        if (external == null) {
          throw lackOfBase(reader);
        }
        headword = external;
        senses = LATE_SENSE;
      }
      case "Lemma" -> {
        char partOfSpeech = (attribute(reader, "partOfSpeech").replace('s', 'a') + 'u').charAt(0);
        headword = new Headword(attribute(reader, "writtenForm"), partOfSpeech);
        draft.headwords().put(entryId, headword);
      }
      case "Form" -> addForm(attribute(reader, "writtenForm"), draft, tally);
      case "Sense" -> addSense(draft.synsets().find(required(reader, "synset")), draft, tally);
      case "Synset", "ExternalSynset" -> {
        synset = draft.synsets().find(required(reader, "id"));
        if (synset < 0) {
          throw lackOfBase(reader);
        }
      }
      case "SynsetRelation" -> addEdge(reader, draft.synsets(), tally);
      case "SenseRelation" -> tally.skip("relations between senses");
      default -> {}
    }
  }

  private void addSense(int meant, Draft draft, Tally tally) throws IOException {
    if (meant < 0) {
      tally.skip("senses whose synset no file defines");
    } else {
      int count = SenseOrder.vouchedAt(++senses);
      draft.addSense(language, headword.lemma(), meant, count, headword.partOfSpeech(), tally);
    }
  }

  private void addEdge(XMLStreamReader reader, SynsetDraft synsets, Tally tally)
      throws IOException {
    int target = synsets.find(required(reader, "target"));
    if (target < 0) {
      tally.skip("edges to a synset that no file defines");
    } else {
      synsets.addEdge(synset, target, attribute(reader, "relType").endsWith("hypernym"));
      tally.add("edges");
    }
  }

  private static BadLine lackOfBase(XMLStreamReader reader) {
    return new BadLine(
        "'%s' belongs to the wordnet that this file extends: add that file to the same command"
            .formatted(attribute(reader, "id")));
  }

  private void addForm(String written, Draft draft, Tally tally) throws IOException {
    String form = draft.spelling(language, written);
    String base = draft.spelling(language, headword.lemma());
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
