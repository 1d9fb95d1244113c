package io.senserank.lexicon;

/** The names that the writer and the reader of a lexicon agree on. */
public final class LexiconFormat {
  /**
   * The layout that this release writes; it reads this one and every earlier one. Format 1 has no
   * {@link #QUESTION_VECTORS}, and fewer features in its models.
   */
  public static final int VERSION = 2;

  /** The first file of the archive. */
  public static final String MANIFEST = "manifest.properties";

  /** The file that {@link WordVectors} reads. */
  public static final String VECTORS = "vectors.bin";

  /** Rows that stand in for those of {@link #VECTORS}; an unrestricted lexicon has none. */
  public static final String QUESTION_VECTORS = "question-vectors.bin";

  /** The word2vec or GloVe vectors that a user imported, in the same format. */
  public static final String IMPORTED_VECTORS = "imported-vectors.bin";

  /** A {@link FormTable} of English words by their consonants, where there are other languages. */
  public static final String SOUNDS = "sounds.table";

  /** Indexed: a synset's key, such as {@code 02084071-n}. */
  public static final String SYNSET_KEY = "synset";

  /** Binary doc value: {@link Synset#encode}. */
  public static final String SYNSET = "neighbours";

  /** Stored: a synset's definition. */
  public static final String GLOSS = "gloss";

  /** Indexed: {@link #lemmaTerm}. */
  public static final String LEMMA = "lemma";

  /** Indexed: {@link #senseTerm} for each sense of a lemma. */
  public static final String SENSE = "sense";

  /** Binary doc value: {@link Entry#encode}. */
  public static final String ENTRY = "entry";

  private LexiconFormat() {}

  /** The name of the {@link FormTable} that holds a language's morphology. */
  public static String formsFile(String language) {
    return language + ".table";
  }

  /** The term that finds a lemma of a language. */
  public static String lemmaTerm(String language, String lemma) {
    return language + ':' + lemma;
  }

  /** The term that finds the lemmas that a synset has in a language. */
  public static String senseTerm(String language, int synset) {
    return language + ':' + synset;
  }
}
