package io.senserank.importers.draft;

import io.senserank.importers.archive.LexiconArchive;
import io.senserank.importers.archive.RecordFiles;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.FormTable;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconContent;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Sense;
import io.senserank.text.language.Language;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.NIOFSDirectory;
import org.apache.lucene.util.IOUtils;

/** A lexicon with what importers add to it, until it is written. */
public final class Draft implements Closeable {
  private static final int LONGEST_LEMMA = 200;

  /** Wordnets put these where their language has no word for a synset. */
  private static final Set<String> GAPS = Set.of("GAP!", "PSEUDOGAP!");

  /** A wordnet's entry, to which an extension of that wordnet may add senses and forms. */
  public record Headword(String lemma, char partOfSpeech) {}

  private final Lexicon base;
  private final Path folder = Files.createTempDirectory("senserank-draft");
  private final Directory scratch = new NIOFSDirectory(folder);
  private final SortedRecords edges = new SortedRecords(scratch);
  private final SortedRecords additions = new SortedRecords(scratch);
  private final SynsetDraft synsets;
  private final EntryDraft entries;
  private final Map<String, LexiconContent> files;
  private final Map<String, Path> newFiles = new HashMap<>();
  private final Map<String, Language> languages = new HashMap<>();
  private final Map<String, Headword> headwords = new HashMap<>();
  private final Set<String> codes;

  public Draft(Lexicon base, Set<String> codes) throws IOException {
    this.base = base;
    synsets = new SynsetDraft(base, edges);
    entries = new EntryDraft(base, additions);
    this.codes = codes;
    files = LexiconContent.filesOf(base);
    files
        .keySet()
        .removeAll(Set.of(LexiconFormat.SYNSETS, LexiconFormat.GLOSSES, LexiconFormat.ENTRIES));
  }

  public Lexicon base() {
    return base;
  }

  public SynsetDraft synsets() {
    return synsets;
  }

  /** The entries of the WN-LMF files that were read, by their ids. */
  public Map<String, Headword> headwords() {
    return headwords;
  }

  /** Where to write a file of the lexicon, which replaces any of that name. */
  public Path newFile(String name) {
    Path file = folder.resolve(name);
    files.put(name, LexiconContent.of(file));
    newFiles.put(name, file);
    return file;
  }

  public void removeFile(String name) {
    files.remove(name);
  }

  public boolean hasFile(String name) {
    return files.containsKey(name);
  }

  /** The language of a word list: the one in its file's name if the lexicon has it, or English. */
  public String languageOf(SourceFile list) {
    return LanguageCodes.inName(list.name()).stream()
        .filter(codes::contains)
        .findFirst()
        .orElse(Language.ENGLISH);
  }

  /** A language, with the morphology that the draft holds for it now. */
  public Language language(String code) {
    String name = LexiconFormat.formsFile(code);
    Path forms = newFiles.get(name);
    return languages.computeIfAbsent(
        code + ' ' + forms,
        unused ->
            Language.of(code, base, forms == null ? base.table(name) : FormTable.read(forms)));
  }

  /** A word or phrase as a text's tokens would spell it; empty if it cannot be a lemma. */
  public String spelling(String code, String written) {
    if (written.length() > LONGEST_LEMMA) {
      return "";
    }
    String words =
        Tokenizer.tokens(written).stream().map(Token::text).collect(Collectors.joining(" "));
    return language(code).fold(words.replace(" 's", "'s")).replace('\0', ' ').strip();
  }

  /** Adds a sense, whose count is one of {@link SenseOrder}'s, and tallies it. */
  public void addSense(
      String code, String written, int synset, int count, char partOfSpeech, Tally tally)
      throws IOException {
    if (GAPS.contains(written.strip().toUpperCase(Locale.ROOT))) {
      tally.skip("marks of a missing word");
      return;
    }
    String lemma = code.equals(Language.ENGLISH) ? english(written) : spelling(code, written);
    if (lemma.isEmpty()) {
      tally.skip("lemmas without a word, or overlong");
      return;
    }
    boolean proper = Character.isUpperCase(written.strip().codePointAt(0));
    Sense sense = new Sense(synset, count, partOfSpeech, proper);
    entries.add(code, new Entry(lemma, false, List.of(sense), List.of()));
    tally.add(code + " senses");
  }

  /** WordNet keeps the hyphens of "e-commerce", and the same phrase must not have two entries. */
  private String english(String written) {
    String spelled = spelling(Language.ENGLISH, written);
    String folded = language(Language.ENGLISH).fold(written.strip());
    boolean hyphenated = !folded.equals(spelled) && folded.replace('-', ' ').equals(spelled);
    return hyphenated && base.entry(Language.ENGLISH, folded) != null ? folded : spelled;
  }

  /** Ties two lemmas, both already in their {@link #spelling}. */
  public void addTie(String code, String lemma, Entry.Tie tie) throws IOException {
    entries.add(code, new Entry(lemma, false, List.of(), List.of(tie)));
  }

  public void write(Path target) throws IOException {
    try (RecordFiles records = new RecordFiles()) {
      synsets.writeTo(records);
      entries.writeTo(records);
      LexiconArchive archive = records.finish();
      files.forEach(archive::put);
      archive.write(target);
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(edges, additions, scratch, () -> IOUtils.rm(folder));
  }
}
