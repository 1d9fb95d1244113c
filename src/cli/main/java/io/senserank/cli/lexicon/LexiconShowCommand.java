package io.senserank.cli.lexicon;

import static java.util.stream.Collectors.joining;

import io.senserank.cli.options.LexiconOption;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Relation;
import io.senserank.lexicon.Sense;
import io.senserank.lexicon.Synset;
import io.senserank.text.word.Vocabulary;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "show", description = "Prints what the lexicon knows of a word or phrase.")
final class LexiconShowCommand implements Runnable {
  private static final int MOST_NEIGHBOURS = 12;

  @Spec private CommandSpec spec;

  @Parameters(
      arity = "1..*",
      paramLabel = "WORD",
      description = "A word, or the words of a phrase.")
  private List<String> words;

  @Option(names = "--language", paramLabel = "L", description = "Default: ${DEFAULT-VALUE}.")
  private String language = "en";

  @Mixin private LexiconOption source;

  @Override
  public void run() {
    String word = StringUtils.normalizeSpace(String.join(" ", words));
    if (word.isEmpty()) {
      throw new IllegalArgumentException("the word is empty");
    }
    Lexicon lexicon = source.lexicon();
    Vocabulary vocabulary = Vocabulary.of(lexicon, language);
    PrintWriter out = spec.commandLine().getOut();
    out.printf(
        Locale.ROOT,
        "%s: weight %.2f, in lexicon %s%n",
        word,
        vocabulary.word(word).weight(),
        lexicon.manifest().version());
    List<Entry> entries = vocabulary.entries(word);
    if (entries.isEmpty()) {
      out.println("No entry. It still matches itself, and words of like spelling or vector.");
    }
    for (Entry entry : entries) {
      out.printf("%n%s%n", entry.lemma());
      for (Relation relation : Relation.values()) {
        String name = relation.name().toLowerCase(Locale.ROOT).replace('_', ' ');
        printIfAny(out, "  " + name + ": ", String.join(", ", entry.related(relation)));
      }
      for (int rank = 0; rank < entry.senses().size(); rank++) {
        printSense(lexicon, rank + 1, entry.senses().get(rank), out);
      }
    }
  }

  private void printSense(Lexicon lexicon, int rank, Sense sense, PrintWriter out) {
    Synset synset = lexicon.synset(sense.synset());
    String members =
        lexicon.members(language, sense.synset()).stream().map(Entry::lemma).collect(joining(", "));
    out.printf(Locale.ROOT, "%3d. %s (%s, count %d)%n", rank, members, synset.key(), sense.count());
    printIfAny(out, "     ", lexicon.gloss(sense.synset()));
    int more = synset.neighbours().length - MOST_NEIGHBOURS;
    String neighbours =
        IntStream.of(synset.neighbours())
            .limit(MOST_NEIGHBOURS)
            .mapToObj(id -> name(lexicon, id))
            .collect(joining(", "));
    printIfAny(out, "     neighbours: ", neighbours + (more > 0 ? " and " + more + " more" : ""));
  }

  private String name(Lexicon lexicon, int synset) {
    return Stream.of(language, "en")
        .flatMap(code -> lexicon.members(code, synset).stream())
        .map(Entry::lemma)
        .findFirst()
        .orElseGet(() -> lexicon.synset(synset).key());
  }

  private static void printIfAny(PrintWriter out, String label, String text) {
    if (!text.isEmpty()) {
      out.println(label + text);
    }
  }
}
