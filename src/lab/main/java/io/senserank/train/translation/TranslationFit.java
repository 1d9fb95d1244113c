package io.senserank.train.translation;

import io.senserank.files.WholeFile;
import io.senserank.lexicon.Entry;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.align.Vectors;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Language;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Vocabulary;
import io.senserank.text.word.Word;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Fits the tables {@code CODE.translations}: IBM Model 1 over content words, in both directions at
 * once, which counts a pair as far as both agree on it. What the wordnets know is the prior.
 */
public final class TranslationFit {
  private static final int ROUNDS = 6;
  private static final int MOST_TRANSLATIONS = 5;

  /** How well a word does as the translation of nothing. */
  private static final float UNALIGNED = 0.02f;

  private static final float PRIOR = 0.5f;
  private static final float LEAST_COUNT = 0.3f;
  private static final float LEAST_SHARE = 0.05f;

  private record Lemmas(String foreign, String english) {}

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Sentence(List<String> foreign, List<String> english, float[][] prior) {}

  private final List<Sentence> sentences = new ArrayList<>();
  private Map<Lemmas, Float> counts = new HashMap<>();

  private TranslationFit(Lexicon lexicon, String code, Map<String, String> originals) {
    Vocabulary foreign = Vocabulary.of(lexicon, code);
    Vocabulary english = Vocabulary.of(lexicon, Language.ENGLISH);
    Vectors vectors = new Vectors(lexicon.vectors().dimensions());
    originals.forEach(
        (translated, original) -> {
          List<Word> from = words(translated, foreign);
          List<Word> to = words(original, english);
          float[][] prior = new float[from.size()][to.size()];
          for (int f = 0; f < from.size(); f++) {
            for (int e = 0; e < to.size(); e++) {
              prior[f][e] = prior(from.get(f), to.get(e), vectors);
            }
          }
          sentences.add(
              new Sentence(
                  from.stream().map(word -> foreign.firstLemma(word.form())).toList(),
                  to.stream().map(Word::lemma).toList(),
                  prior));
        });
  }

  /** Takes a lexicon built with {@code --unrestricted}, which has not seen the sentences. */
  public static void fit(Path data, Lexicon multilingual, Path folder) throws IOException {
    for (String code : ParallelSentences.LANGUAGES) {
      Map<String, String> originals = ParallelSentences.read(data.resolve("sts/train"), code);
      TranslationFit fit = new TranslationFit(multilingual, code, originals);
      for (int round = 0; round < ROUNDS; round++) {
        fit.improve();
      }
      WholeFile.writeText(folder.resolve(code + ".translations"), fit::write);
    }
  }

  private static List<Word> words(String text, Vocabulary vocabulary) {
    return Tokenizer.tokens(text).stream()
        .map(token -> vocabulary.word(token.text()))
        .filter(word -> word.isContent() && word.kind() != Kind.NUMBER && word.form().length() > 1)
        .toList();
  }

  private static float prior(Word foreign, Word english, Vectors vectors) {
    boolean same =
        foreign.lemmaHash() == english.lemmaHash()
            || foreign.translation().agreement(english.translation()) > 0
            || foreign.translation().soundsLike(english.translation());
    float cosine = same ? 1 : Math.max(0, vectors.cosine(foreign, english));
    return 0.02f + cosine * cosine;
  }

  private void improve() {
    Map<String, Float> ofForeign = new HashMap<>();
    Map<String, Float> ofEnglish = new HashMap<>();
    counts.forEach(
        (pair, count) -> {
          ofForeign.merge(pair.foreign(), count, Float::sum);
          ofEnglish.merge(pair.english(), count, Float::sum);
        });
    Map<Lemmas, Float> next = new HashMap<>();
    for (Sentence sentence : sentences) {
      int rows = sentence.foreign().size();
      int columns = sentence.english().size();
      float[][] fit = new float[rows][columns];
      float[] rowSums = new float[rows];
      float[] columnSums = new float[columns];
      for (int f = 0; f < rows; f++) {
        for (int e = 0; e < columns; e++) {
          Lemmas pair = new Lemmas(sentence.foreign().get(f), sentence.english().get(e));
          double totals =
              (ofForeign.getOrDefault(pair.foreign(), 0f) + 1.0)
                  * (ofEnglish.getOrDefault(pair.english(), 0f) + 1.0);
          fit[f][e] =
              (float) (counts.getOrDefault(pair, 0f) / Math.sqrt(totals))
                  + PRIOR * sentence.prior()[f][e];
          rowSums[f] += fit[f][e];
          columnSums[e] += fit[f][e];
        }
      }
      for (int f = 0; f < rows; f++) {
        for (int e = 0; e < columns; e++) {
          float both =
              fit[f][e] * fit[f][e] / ((rowSums[f] + UNALIGNED) * (columnSums[e] + UNALIGNED));
          next.merge(
              new Lemmas(sentence.foreign().get(f), sentence.english().get(e)), both, Float::sum);
        }
      }
    }
    counts = next;
  }

  private void write(Writer out) throws IOException {
    Map<String, Map<String, Float>> table = new TreeMap<>();
    counts.forEach(
        (pair, count) -> {
          if (count >= LEAST_COUNT) {
            table.computeIfAbsent(pair.foreign(), f -> new TreeMap<>()).put(pair.english(), count);
          }
        });
    // A name that is spelled alike needs no row.
    table.entrySet().removeIf(row -> row.getValue().keySet().equals(Set.of(row.getKey())));
    out.write("# Written by TranslationFit: a lemma, then English lemmas with their weights.\n");
    for (Map.Entry<String, Map<String, Float>> row : table.entrySet()) {
      StringBuilder line = new StringBuilder(row.getKey());
      float top = row.getValue().values().stream().max(Comparator.naturalOrder()).orElseThrow();
      row.getValue().entrySet().stream()
          .filter(english -> english.getValue() >= LEAST_SHARE * top)
          .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
          .limit(MOST_TRANSLATIONS)
          .forEach(
              english ->
                  line.append('\t' + english.getKey() + '\t' + weight(english.getValue(), top)));
      out.write(line + "\n");
    }
  }

  /** Damped, since the sentences are of a few kinds, and a word has other senses elsewhere. */
  private static long weight(float count, float top) {
    return Math.round(Entry.Tie.ONCE * 2 * count / Math.sqrt(top));
  }
}
