package io.senserank;

import io.senserank.text.token.StoredText;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** The bundled lexicon, and texts for property tests. */
public final class Samples {
  public static final SenseRank RANK = SenseRank.bundled();
  public static final Vocabulary ENGLISH = RANK.comparison().ofText();
  public static final List<String> QUESTIONS = readQuestions();

  /** Rich in synonyms, siblings, opposites, phrases, numbers and identifiers. */
  private static final List<String> WORDS =
      List.of(
          ("buy purchase sell car automobile cheap expensive Monday Friday seven 7 eight dog poodle"
                  + " kicked the bucket died France French decide decision web site website not to"
                  + " from by and how why recieve receive org.eclipse.FooBar foo NLP natural"
                  + " language processing twenty five 25 credit card install uninstall , ?")
              .split(" "));

  private Samples() {}

  private static List<String> readQuestions() {
    try {
      return Files.readAllLines(Path.of("test-index/questions.tsv")).stream()
          .map(line -> line.substring(line.indexOf('\t') + 1))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A sample question or a jumble of words; always one passage. */
  public static String text(Random random) {
    return random.nextInt(3) == 0
        ? QUESTIONS.get(random.nextInt(QUESTIONS.size()))
        : random
            .ints(random.nextInt(12), 0, WORDS.size())
            .mapToObj(WORDS::get)
            .collect(Collectors.joining(" ", "", " " + WORDS.get(random.nextInt(20))));
  }

  public static Passage passage(String text) {
    return Passage.allOf(StoredText.of(text), ENGLISH).get(0);
  }
}
