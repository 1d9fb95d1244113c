package io.senserank.importers.format;

import io.senserank.importers.draft.SourceFile;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells a file's format from its first lines, and where those cannot tell, from its name. */
public final class Formats {
  private static final int SAMPLE = 200;

  private static final Pattern SYNSET_ID = Pattern.compile("\\b\\d{8}-[nvasr]\\b|\\bbn:\\d{8}");
  private static final Pattern LEMMAS = Pattern.compile("(?<![a-z])(lemma|forms?(?![a-z]))");

  private Formats() {}

  public static Importer importerOf(SourceFile source) throws IOException {
    List<String> opening = source.firstLines(SAMPLE);
    List<String> lines = opening.stream().filter(line -> !SourceFile.isComment(line)).toList();
    String name = source.name();
    if (DictdImporter.isPart(name)) {
      return new DictdImporter(source);
    } else if (lines.isEmpty()) {
      return new SynonymImporter(source);
    } else if (lines.get(0).startsWith("<") && !VectorImporter.isRow(lines.get(0))) {
      return new LmfImporter(source);
    } else if (opensWith(lines, OmwImporter::isRow)) {
      return new OmwImporter(source, opening.get(0));
    } else if (opensWith(lines, BabelNetImporter::isRow)) {
      return new BabelNetImporter(source, lines);
    } else if (VectorImporter.isHeader(lines.get(0)) || VectorImporter.isRow(lines.get(0))) {
      return new VectorImporter(source);
    }
    boolean tabs = opensWith(lines, line -> line.contains("\t"));
    if (opensWith(lines, line -> line.contains(" ||| "))
        || (tabs && name.matches(".*(ppdb|paraphrase).*"))) {
      return new ParaphraseImporter(source);
    } else if (opensWith(lines, SYNSET_ID.asPredicate())
        || (!tabs && LEMMAS.matcher(name).find())) {
      throw source
          .file()
          .problem(
              "its columns must be in the published order, without quotes, and with tabs between them");
    } else if (LEMMAS.matcher(name).find()) {
      return new LemmaListImporter(source, lines);
    } else if (name.contains("syn") || (!tabs && opensWith(lines, SynonymImporter::isRule))) {
      return new SynonymImporter(source);
    }
    throw source
        .file()
        .problem(
            tabs
                ? "columns of words may be lemmas and their forms, synonyms or paraphrases: put"
                    + " 'lemmas', 'synonyms' or 'paraphrases' in the file's name"
                : "not an OMW tab file, WN-LMF, a BabelNet export, Solr synonyms, a lemma list,"
                    + " PPDB, word2vec or GloVe vectors, or a dictd dictionary in "
                    + source.file().encoding());
  }

  /** A title or a header may stand above the first row. */
  private static boolean opensWith(List<String> lines, Predicate<String> isRow) {
    return lines.stream().limit(SourceFile.MOST_HEADINGS + 1).anyMatch(isRow);
  }
}
