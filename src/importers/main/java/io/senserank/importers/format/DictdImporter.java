package io.senserank.importers.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.files.UserFile;
import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.LanguageCodes;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.SourceFile.BadLine;
import io.senserank.importers.draft.Tally;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Relation;
import io.senserank.text.language.Language;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.apache.commons.lang3.StringUtils;

/** Reads a dictd dictionary between English and another language, such as FreeDict's. */
public final class DictdImporter implements Importer {
  private static final Pattern EXTENSION = Pattern.compile("(?i)\\.(index|dict|dict\\.dz)$");
  private static final String DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

  /** A number before a sense, pronunciations and remarks. */
  private static final Pattern ASIDES =
      Pattern.compile("^\\s*\\d+\\.\\s*\\.?| /[^/]*/|\\([^)]*\\)|<[^>]*>|\\[[^]]*]|\\{[^}]*}");

  private static final Pattern SEPARATOR = Pattern.compile("[,;:،]");
  private static final int MOST_WORDS = 3;

  /** What the first translation of an ordinary word counts for, beside one sighting in a text. */
  private static final float FIRST = 0.5f;

  private final SourceFile index;
  private final SourceFile articles;
  private final List<String> languages;
  private final String foreign;

  /** Takes either of its two files. */
  DictdImporter(SourceFile part) {
    Path path = part.file().path();
    String stem = EXTENSION.matcher(path.toString()).replaceFirst("");
    Path plain = Path.of(stem + ".dict");
    index = new SourceFile(new UserFile(Path.of(stem + ".index")));
    articles = new SourceFile(new UserFile(Files.exists(plain) ? plain : Path.of(plain + ".dz")));
    languages = LanguageCodes.inName(EXTENSION.matcher(part.name()).replaceFirst(""));
    if (languages.size() != 2 || languages.stream().filter(Language.ENGLISH::equals).count() != 1) {
      throw part.file()
          .problem("its name must give English and one other language, as freedict-spa-eng does");
    }
    foreign = languages.get(languages.get(0).equals(Language.ENGLISH) ? 1 : 0);
  }

  static boolean isPart(String fileName) {
    return EXTENSION.matcher(fileName).find();
  }

  /** The path that stands for a file's whole source, so that a dictionary is read once. */
  public static Path whole(Path file) {
    return Path.of(EXTENSION.matcher(file.toString()).replaceFirst(".index"));
  }

  @Override
  public String format() {
    return "dictd dictionary";
  }

  @Override
  public Set<String> languages() {
    return Set.of(foreign);
  }

  @Override
  public void addTo(Draft draft, Tally tally) throws IOException {
    byte[] text = readArticles();
    Set<Long> seen = new HashSet<>();
    index.forEachLine(
        line -> {
          String[] fields = ('\t' + line).split("\t", -1);
          int last = Math.min(fields.length - 1, 3);
          long start = last < 2 ? -1 : number(fields[last - 1]);
          long length = number(fields[last]);
          if (start < 0 || length < 0 || start + length > text.length) {
            throw new BadLine(
                "expected a headword, and its place and length in " + articles.name());
          }
          if (!line.startsWith("00") && seen.add(start)) {
            addArticle(new String(text, (int) start, (int) length, UTF_8), draft, tally);
          }
        });
  }

  private byte[] readArticles() throws IOException {
    try (InputStream in = articles.open()) {
      return in.readAllBytes();
    } catch (EOFException | ZipException e) {
      throw articles.file().problem("the gzip data is damaged or cut short");
    }
  }

  private static long number(String base64) {
    return base64.length() > 8 || !StringUtils.containsOnly(base64, DIGITS)
        ? -1
        : base64.chars().mapToLong(DIGITS::indexOf).reduce(0, (sum, digit) -> 64 * sum + digit);
  }

  private void addArticle(String article, Draft draft, Tally tally) throws IOException {
    List<String> headwords = article.lines().limit(1).flatMap(DictdImporter::items).toList();
    List<String> translations = article.lines().skip(1).flatMap(DictdImporter::items).toList();
    boolean fromEnglish = languages.get(0).equals(Language.ENGLISH);
    for (String headword : headwords) {
      int place = 0;
      for (String item : translations) {
        float weight = FIRST / (float) Math.sqrt(++place);
        add(fromEnglish ? item : headword, fromEnglish ? headword : item, weight, draft, tally);
      }
    }
  }

  private static Stream<String> items(String line) {
    String bare = StringUtils.substringBefore(ASIDES.matcher(line).replaceAll(" "), '.');
    return SEPARATOR.splitAsStream(bare).map(String::strip).filter(item -> !item.isEmpty());
  }

  private void add(String word, String english, float weight, Draft draft, Tally tally)
      throws IOException {
    String form = draft.spelling(foreign, word);
    String meaning = draft.spelling(Language.ENGLISH, english.replaceFirst("^to ", ""));
    if (form.isEmpty() || meaning.isEmpty() || StringUtils.countMatches(form, ' ') >= MOST_WORDS) {
      tally.skip("explanations");
      return;
    }
    Word known = Vocabulary.of(draft.base(), Language.ENGLISH).word(meaning);
    Entry entry = draft.base().entry(Language.ENGLISH, known.lemma());
    if (!known.isContent() || entry == null) {
      tally.skip("translations that are not WordNet's lemmas");
      return;
    }
    // A dictionary lists rare words as readily as common ones.
    double seen = weight * Math.log(entry.count() + 2) / 2;
    int rounded = (int) Math.ceil(seen * Entry.Tie.ONCE);
    String lemma = draft.language(foreign).lemmas(form).get(0);
    draft.addTie(foreign, lemma, new Entry.Tie(Relation.TRANSLATION, known.lemma(), rounded));
    tally.add(foreign + " translations");
  }
}
