package io.senserank.importers.language;

import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SenseOrder;
import io.senserank.importers.draft.SynsetDraft;
import io.senserank.importers.draft.Tally;
import io.senserank.importers.draft.XmlFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.lang3.math.NumberUtils;

/**
 * Reads the Turkish wordnet. A synset that is linked to WordNet becomes the ones it is linked to.
 */
final class KeNet {
  /** A sense that English lacks is seldom a word's commonest. */
  private static final int UNLINKED_DISCOUNT = 3;

  private static final class Concept {
    private final List<String> lemmas = new ArrayList<>();
    private final List<Integer> places = new ArrayList<>();
    private final List<Integer> inWordNet = new ArrayList<>();
    private final List<String> targets = new ArrayList<>();
    private final List<String> hypernyms = new ArrayList<>();
    private String id = "";
    private char partOfSpeech = 'n';
  }

  private final Draft draft;
  private final Tally tally;
  private final Map<String, Integer> ofWordNet31 = new HashMap<>();
  private final List<Concept> concepts = new ArrayList<>();
  private Concept concept = new Concept();
  private String target = "";

  KeNet(Draft draft, Tally tally) {
    this.draft = draft;
    this.tally = tally;
  }

  void read(Path jar) throws IOException {
    for (String line : Files.readAllLines(jar.resolve("ili-mapping.txt"))) {
      String[] sides = line.split("->", -1);
      ofWordNet31.put(sides[0], SynsetDraft.ofInterlingualId(sides[sides.length - 1].strip()));
    }
    try (InputStream in = Files.newInputStream(jar.resolve("turkish_wordnet.xml"))) {
      XmlFile.read(in, this::start);
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    for (Concept linked : concepts) {
      linked.inWordNet.forEach(synset -> draft.synsets().alias(linked.id, synset));
    }
    for (Concept each : concepts) {
      add(each);
    }
  }

  private void start(String element, XMLStreamReader reader) throws XMLStreamException {
    switch (element) {
      case "SYNSET" -> {
        concept = new Concept();
        concepts.add(concept);
      }
      case "ID" -> concept.id = XmlFile.leadingText(reader);
      case "POS" -> concept.partOfSpeech = XmlFile.leadingText(reader).replace('b', 'r').charAt(0);
      case "LITERAL" -> concept.lemmas.add(XmlFile.leadingText(reader));
      case "SENSE" ->
          concept.places.add(Math.max(1, NumberUtils.toInt(XmlFile.leadingText(reader))));
      case "SR", "ILR" -> target = XmlFile.leadingText(reader);
      case "TYPE" -> relate(XmlFile.leadingText(reader));
      default -> {}
    }
  }

  private void relate(String type) {
    int linked = ofWordNet31.getOrDefault(target, -1);
    if (linked >= 0) {
      concept.inWordNet.add(linked);
    } else if (target.startsWith("TUR")) {
      concept.targets.add(target);
      if (type.endsWith("HYPERNYM")) {
        concept.hypernyms.add(target);
      }
    }
  }

  /** Only unlinked synsets get edges, so that English scores stay as they are. */
  private void add(Concept each) throws IOException {
    SynsetDraft synsets = draft.synsets();
    boolean linked = !each.inWordNet.isEmpty();
    for (int synset : linked ? each.inWordNet : List.of(synsets.findOrAdd(each.id))) {
      for (int i = 0; i < Math.min(each.lemmas.size(), each.places.size()); i++) {
        int count = SenseOrder.vouchedAt(each.places.get(i)) / (linked ? 1 : UNLINKED_DISCOUNT);
        if (!each.lemmas.get(i).startsWith("(")) {
          draft.addSense(
              "tr", each.lemmas.get(i), synset, Math.max(1, count), each.partOfSpeech, tally);
        }
      }
      for (String other : linked ? List.<String>of() : each.targets) {
        synsets.addEdge(synset, synsets.findOrAdd(other), each.hypernyms.contains(other));
      }
    }
  }
}
