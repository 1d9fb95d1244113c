package io.senserank.train.vectors;

import io.senserank.importers.archive.LexiconArchive;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A lexicon with and without the {@link QuestionVectors}, for the fits that need the other. */
public final class Variants {
  private static final String FILE = LexiconFormat.QUESTION_VECTORS;

  private Variants() {}

  public static Lexicon untuned(Lexicon lexicon) throws IOException {
    return open(LexiconArchive.copyOf(lexicon).remove(FILE));
  }

  public static Lexicon tuned(Lexicon lexicon) throws IOException {
    Path bundled = Lexicons.inUserCache().bundled().file(FILE).orElseThrow();
    return open(LexiconArchive.copyOf(lexicon).put(FILE, bundled));
  }

  private static Lexicon open(LexiconArchive archive) throws IOException {
    Path file = Files.createTempFile("senserank", ".lexicon");
    try {
      archive.write(file);
      return Lexicons.inUserCache().open(file);
    } finally {
      Files.delete(file);
    }
  }
}
