package io.senserank.importers;

import io.senserank.files.UserFile;
import io.senserank.files.WholeFile;
import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.LanguageCodes;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.Tally;
import io.senserank.importers.format.DictdImporter;
import io.senserank.importers.format.Formats;
import io.senserank.importers.format.Importer;
import io.senserank.importers.language.LanguagePack;
import io.senserank.importers.language.SoundTable;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.measure.ModelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Writes a lexicon that holds another's content, languages and a user's files.
 *
 * @param downloads the folder that keeps what is fetched from Maven Central
 * @param unrestricted whether to do without what was fitted on data for non-commercial use
 * @param report takes a line on each source when it has been read
 * @param progress takes a line before each long step
 */
public record LexiconBuilder(
    Lexicon base,
    Path downloads,
    boolean unrestricted,
    Consumer<String> report,
    Consumer<String> progress) {
  private record Source(UserFile file, Importer importer) {}

  /**
   * Writes the lexicon whole or not at all. A file's language is added as if it had been asked for.
   *
   * @throws IllegalArgumentException if a file is broken, or a language has no wordnet
   */
  public void build(List<String> languages, List<UserFile> files, Path target) throws IOException {
    WholeFile.checkWritable(target);
    List<Source> sources = sources(files, target);
    Set<String> codes = new TreeSet<>(base.manifest().languages());
    for (Source source : sources) {
      codes.addAll(source.importer().languages());
    }
    sources.sort(Comparator.comparing(source -> source.importer().order()));
    codes.addAll(checked(languages, codes));
    try (Draft draft = new Draft(base, codes)) {
      for (LanguagePack pack : LanguagePack.ALL) {
        if (codes.contains(pack.code()) && !draft.hasFile(LexiconFormat.formsFile(pack.code()))) {
          add(pack, draft);
        }
      }
      if (unrestricted) {
        replaceWeights(draft);
      }
      if (codes.size() > 1) {
        SoundTable.write(base, draft.newFile(LexiconFormat.SOUNDS));
      }
      for (Source source : sources) {
        Tally tally = new Tally();
        source.importer().addTo(draft, tally);
        report.accept(source.file().path() + ": " + source.importer().format() + "; " + tally);
      }
      progress.accept("writing " + target);
      draft.write(target);
    }
  }

  private static List<Source> sources(List<UserFile> files, Path target) throws IOException {
    List<Source> sources = new ArrayList<>();
    Set<Path> seen = new HashSet<>();
    for (UserFile file : files) {
      Importer importer = Formats.importerOf(new SourceFile(file));
      if (Files.exists(target) && Files.isSameFile(file.path(), target)) {
        throw file.problem("it is also the file to write");
      }
      if (seen.add(DictdImporter.whole(file.path().toAbsolutePath().normalize()))) {
        sources.add(new Source(file, importer));
      }
    }
    return sources;
  }

  private static List<String> checked(List<String> languages, Set<String> withWordnet) {
    List<String> codes = new ArrayList<>();
    List<String> missing = new ArrayList<>();
    for (String language : languages) {
      String code = LanguageCodes.of(language);
      if (code == null) {
        throw new IllegalArgumentException("'" + language + "' is not a language code such as es");
      }
      codes.add(code);
      String wordnet = LanguagePack.missingWordnet(code);
      if (!withWordnet.contains(code) && !wordnet.isEmpty()) {
        missing.add(LanguageCodes.nameOf(code) + " needs a wordnet: get " + wordnet);
      }
    }
    if (!missing.isEmpty()) {
      throw new IllegalArgumentException(
          String.join("; ", missing) + "; then add the files to this command");
    }
    return codes;
  }

  private void replaceWeights(Draft draft) throws IOException {
    draft.removeFile(LexiconFormat.QUESTION_VECTORS);
    for (String measure : List.of(Measures.SENSE, Measures.DUPLICATE)) {
      Path weights = base.file(ModelFile.nameOf(ModelFile.UNRESTRICTED + measure)).orElseThrow();
      Files.copy(weights, draft.newFile(ModelFile.nameOf(measure)));
      Files.copy(weights, draft.newFile(ModelFile.nameOf(measure + Measures.ACROSS)));
    }
  }

  private void add(LanguagePack pack, Draft draft) throws IOException {
    Path jar = pack.artifact().in(downloads, progress);
    progress.accept("compiling " + LanguageCodes.nameOf(pack.code()));
    Tally tally = new Tally();
    pack.addTo(draft, jar, tally);
    if (!unrestricted) {
      pack.addFittedTranslations(draft, tally);
    }
    report.accept(LanguageCodes.nameOf(pack.code()) + ": " + tally);
  }
}
