package io.senserank.text.word;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.cache.BoundedCache;
import io.senserank.cache.Caches;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.text.language.Language;
import io.senserank.text.language.Spelling;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.util.BitUtil;
import org.jspecify.annotations.Nullable;

/** The words of one language in one lexicon. Thread-safe. */
public final class Vocabulary {
  private static final Caches.Kind<Word> WORDS =
      new Caches.Kind<>("words", () -> BoundedCache.perGigabyte(40_000));
  private static final Caches.Kind<String> TERMS =
      new Caches.Kind<>("terms", () -> BoundedCache.perGigabyte(40_000));
  private static final Caches.Kind<Boolean> LISTED =
      new Caches.Kind<>("listed words", () -> new BoundedCache<>(8192));

  private record Key(String language) {}

  private final Lexicon lexicon;
  private final String code;
  private final Language language;
  private final int caseBit;
  private final WordMaker maker;
  private final BoundedCache<Word> words;
  private final BoundedCache<String> terms;
  private final Long2ObjectMap<Word> inContext = new Long2ObjectOpenHashMap<>();
  private final long scope = BoundedCache.newScope();

  private Vocabulary(Lexicon lexicon, String code) {
    this.lexicon = lexicon;
    this.code = code;
    words = lexicon.caches().of(WORDS);
    terms = lexicon.caches().of(TERMS);
    caseBit = code.equals(Language.ENGLISH) ? 'a' - 'A' : 0;
    language = Language.of(code, lexicon, lexicon.table(LexiconFormat.formsFile(code)));
    maker =
        code.equals(Language.ENGLISH)
            ? new EnglishWordMaker(lexicon, language)
            : new ForeignWordMaker(lexicon, code, language);
    maker
        .lists
        .inContext()
        .forEach(
            (pair, listed) -> {
              String[] forms = pair.split("_", 2);
              inContext.put(
                  pairKey(Spelling.hash(forms[0]), Spelling.hash(forms[1])),
                  maker.closedClassWord(forms[1], listed.kind(), listed.meaning()));
            });
  }

  /**
   * The vocabulary of a language, by its ISO 639-1 code.
   *
   * @throws IllegalArgumentException if the lexicon lacks the language
   */
  public static Vocabulary of(Lexicon lexicon, String language) {
    List<String> known = lexicon.manifest().languages();
    if (!known.contains(language)) {
      throw new IllegalArgumentException(
          ("the lexicon has no language '%s', only %s; add it with"
                  + " 'senserank lexicon build --out PATH --language %s [WORDNET_FILE...]'")
              .formatted(language, String.join(", ", known), language));
    }
    return lexicon.companion(new Key(language), Vocabulary.class, l -> new Vocabulary(l, language));
  }

  /** The lexicon that the words come from. */
  public Lexicon lexicon() {
    return lexicon;
  }

  /** A start for the keys of what is cached for this vocabulary alone. */
  public long cacheScope() {
    return scope;
  }

  /** The code of the language. */
  public String language() {
    return code;
  }

  /** The spelling under which a word or phrase is compared and looked up. */
  public String fold(String surface) {
    return language.fold(surface);
  }

  /** The term under which a token is indexed. */
  public String term(String surface) {
    long key = scope;
    for (int i = 0; i < surface.length(); i++) {
      key = BoundedCache.mix(key, i == 0 ? caselessInitial(surface) : surface.charAt(i));
    }
    String term = terms.get(key);
    return term == null ? terms.put(key, language.term(language.fold(surface))) : term;
  }

  /** "Word" and "word" have one term in every language; Turkish "I" is no capital of "i". */
  private static int caselessInitial(String surface) {
    char initial = surface.charAt(0);
    boolean capital = initial >= 'A' && initial <= 'Z' && initial != 'I';
    // An accent that follows may combine with only one of the cases.
    return capital && surface.length() > 1 && surface.charAt(1) < 0x80 ? initial | 0x20 : initial;
  }

  /** The lemma that the morphology alone takes a word for, whatever the lexicon's entries. */
  public String firstLemma(String surface) {
    return language.lemmas(language.fold(surface)).get(0);
  }

  /** Whether a token is on the language's lists of function words and numbers. */
  public boolean isListed(String surface) {
    return lexicon
        .caches()
        .of(LISTED)
        .get(scope, surface, token -> maker.listed(token, language.fold(token)) != null);
  }

  /** The common abbreviations of a folded word, or of a phrase that ends in it. */
  public List<String> abbreviations(String form) {
    return maker.lists.abbreviations(form);
  }

  /** The entries of the lemmas that a word may be a form of, likeliest first. */
  public List<Entry> entries(String surface) {
    return maker.entries(language.fold(surface));
  }

  /** What is known of a token, or of a phrase with single spaces. */
  public Word word(String surface) {
    byte[] utf8 = surface.getBytes(UTF_8);
    return word(utf8, 0, utf8.length);
  }

  /** The same for a token in UTF-8. */
  public Word word(byte[] utf8, int offset, int length) {
    return word(key(utf8, offset, length), utf8, offset, length);
  }

  Word word(long key, byte[] utf8, int offset, int length) {
    Word word = words.get(key);
    return word == null
        ? words.put(key, maker.make(new String(utf8, offset, length, UTF_8)))
        : word;
  }

  /** Whether {@link #after} can change a word. */
  boolean readsContext() {
    return !inContext.isEmpty();
  }

  /** A word as it reads after another, or at a clause's start: "qué" after "por" means why. */
  Word after(@Nullable Word before, Word word) {
    long key = pairKey(before == null ? 0 : before.formHash(), word.formHash());
    return inContext.getOrDefault(key, word);
  }

  private static long pairKey(long before, long word) {
    return 31 * before + word;
  }

  /** The token's place in the cache. */
  long key(byte[] utf8, int offset, int length) {
    long head = upToEight(utf8, offset, length);
    // In English "Word" and "word" are one word, and share one place.
    int first = (int) head & 0xff;
    int second = (byte) (head >>> Byte.SIZE);
    int capitalised = ~((first - 'A') | ('Z' - first) | (second - 'a')) >> 31;
    long key = BoundedCache.mix(BoundedCache.mix(scope, length), head | (capitalised & caseBit));
    for (int at = Long.BYTES; at < length; at += Long.BYTES) {
      key = BoundedCache.mix(key, upToEight(utf8, offset + at, length - at));
    }
    return BoundedCache.mix(key, 0);
  }

  private static long upToEight(byte[] bytes, int offset, int length) {
    if (offset + Long.BYTES > bytes.length || length == 0) {
      byte[] padded = Arrays.copyOf(Arrays.copyOfRange(bytes, offset, offset + length), Long.BYTES);
      return (long) BitUtil.VH_LE_LONG.get(padded, 0);
    }
    return (long) BitUtil.VH_LE_LONG.get(bytes, offset)
        & -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES - length));
  }
}
