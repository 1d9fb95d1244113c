package io.senserank.lexicon;

/** The names that the writer and the reader of a lexicon agree on. */
public final class LexiconFormat {
  /**
   * The layout that this release writes; it reads this one and every earlier one. Formats 1 and 2
   * hold a Lucene 9.12 index in place of {@link Records}, and Lucene's FSTs in their tables and
   * vectors. Format 1 also has no {@link #QUESTION_VECTORS}, and fewer features in its models.
   */
  public static final int VERSION = 3;

  /** Ends the names of the files from which the index of synsets and entries is written. */
  static final String RECORDS = ".records";

  /** Ends the name of a {@link FormTable}. */
  static final String TABLE = ".table";

  /** {@link Records} of each synset's key and {@link Synset#encode}, in the order of their ids. */
  public static final String SYNSETS = "synsets" + RECORDS;

  /** {@link Records} with an empty key and each synset's definition, in the same order. */
  public static final String GLOSSES = "glosses" + RECORDS;

  /** {@link Records} of each entry's language and {@link Entry#encode}. */
  public static final String ENTRIES = "entries" + RECORDS;

  /** The first file of the archive. */
  public static final String MANIFEST = "manifest.properties";

  /** The file that {@link WordVectors} reads. */
  public static final String VECTORS = "vectors.bin";

  /** Rows that stand in for those of {@link #VECTORS}; an unrestricted lexicon has none. */
  public static final String QUESTION_VECTORS = "question-vectors.bin";

  /** The word2vec or GloVe vectors that a user imported, in the same format. */
  public static final String IMPORTED_VECTORS = "imported-vectors.bin";

  /** A {@link FormTable} of English words by their consonants, where there are other languages. */
  public static final String SOUNDS = "sounds" + TABLE;

  private LexiconFormat() {}

  /** The name of the {@link FormTable} that holds a language's morphology. */
  public static String formsFile(String language) {
    return language + TABLE;
  }

  /** The term that finds a lemma of a language. */
  public static String lemmaTerm(String language, String lemma) {
    return language + ':' + lemma;
  }
}
