package io.senserank.dedupe;

import io.senserank.search.Duplicates;
import io.senserank.search.Duplicates.Match;
import io.senserank.search.index.Limits;
import io.senserank.similarity.measure.Comparison;
import io.senserank.similarity.measure.TextScorer;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Passage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.util.BytesRef;

/**
 * Finds the duplicates among many texts, on all cores and in linear time.
 *
 * <p>Copies of a text count as one. Each text is paired with the few that share the most words or
 * senses with it, {@link TextSignature} rules out most of these pairs, and the measure scores each
 * of the rest once. A much-asked question has more duplicates than that finds, so each text is then
 * paired with the near matches of its near matches. A text longer than a query may be is
 * represented by its {@link Limits#opening}.
 */
public final class DuplicateFinder {
  /** How many steps of progress each text makes. */
  public static final int STEPS_PER_TEXT = 4;

  private static final int CANDIDATES = 50;
  private static final int BATCH = 64;

  /** A near match scores this part of the threshold. */
  private static final float NEAR = 0.1f;

  /** How many near matches of its near matches a text looks at. */
  private static final int MOST_SECOND_HAND = 1000;

  private final Comparison comparison;
  private final float threshold;
  private final List<IntList> copies;
  private final IntConsumer progress;
  private final BytesRef[] stored;
  private final TextSignature[] gists;
  private final int[][] terms;
  private final int[][] candidates;

  private DuplicateFinder(
      Comparison comparison, float threshold, List<String> texts, IntConsumer progress) {
    this.comparison = comparison;
    this.threshold = threshold;
    this.progress = progress;
    copies = groupCopies(texts);
    stored = new BytesRef[copies.size()];
    gists = new TextSignature[copies.size()];
    terms = new int[copies.size()][];
    candidates = new int[copies.size()][];
  }

  /**
   * The pairs of texts that score {@code threshold} or more. Blank texts match nothing.
   *
   * @param comparison a symmetric measure, within one language
   * @param progress is told, on any thread, of the steps done since it was last told
   */
  public static Duplicates find(
      Comparison comparison, float threshold, List<String> texts, IntConsumer progress) {
    return new DuplicateFinder(comparison, threshold, texts, progress).find(texts);
  }

  private Duplicates find(List<String> texts) {
    progress.accept(STEPS_PER_TEXT * (texts.size() - copies.size()));
    step(() -> text -> analyse(text, texts.get(copies.get(text).getInt(0))));
    OverlapIndex index = new OverlapIndex(terms);
    step(
        () -> {
          OverlapIndex.Searcher searcher = index.new Searcher();
          return text -> chooseCandidates(text, searcher);
        });
    List<Match> near = nearMatches(candidates);

    IntList[] nearOf = new IntList[copies.size()];
    Arrays.setAll(nearOf, unused -> new IntArrayList());
    for (Match match : near) {
      nearOf[match.first()].add(match.second());
      nearOf[match.second()].add(match.first());
    }
    int[][] more = new int[copies.size()][];
    Arrays.parallelSetAll(more, text -> secondHand(text, nearOf));
    return new Duplicates(
        copies,
        Stream.concat(near.stream(), nearMatches(more).stream())
            .filter(match -> match.score() >= threshold)
            .toList());
  }

  /**
   * Gives every text to one of the workers, of which each core makes one. They take small batches:
   * a parallel stream's few large parts would leave cores idle at the end of each step.
   */
  private void step(Supplier<IntConsumer> workers) {
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(
            core -> {
              IntConsumer worker = workers.get();
              for (int from = next.getAndAdd(BATCH);
                  from < copies.size();
                  from = next.getAndAdd(BATCH)) {
                int to = Math.min(from + BATCH, copies.size());
                for (int text = from; text < to; text++) {
                  worker.accept(text);
                }
                progress.accept(to - from);
              }
            });
  }

  private List<IntList> groupCopies(List<String> texts) {
    List<String> readings = texts.parallelStream().map(this::reading).toList();
    Map<String, IntList> groups = new LinkedHashMap<>();
    for (int i = 0; i < readings.size(); i++) {
      if (!readings.get(i).isEmpty()) {
        groups.computeIfAbsent(readings.get(i), unused -> new IntArrayList(1)).add(i);
      }
    }
    return List.copyOf(groups.values());
  }

  /** The same for texts that differ only in what no measure sees, such as letter case. */
  private String reading(String text) {
    StringJoiner words = new StringJoiner("\n").setEmptyValue(text.strip());
    Tokenizer.tokens(text).forEach(token -> words.add(comparison.ofText().fold(token.text())));
    return words.toString();
  }

  private void analyse(int text, String content) {
    stored[text] = StoredText.of(Limits.opening(content));
    List<Passage> passages = Passage.allOf(stored[text], comparison.ofText());
    gists[text] = new TextSignature(passages);
    terms[text] = OverlapIndex.termsOf(passages);
  }

  private void chooseCandidates(int text, OverlapIndex.Searcher searcher) {
    float least = TextSignature.leastCloseness(threshold);
    candidates[text] =
        Arrays.stream(searcher.closest(text, CANDIDATES))
            .filter(other -> gists[text].closeness(gists[other]) >= least)
            .sorted()
            .toArray();
  }

  /** In rising order, without those that the text has been paired with. */
  private int[] secondHand(int text, IntList[] nearOf) {
    if (nearOf[text].isEmpty()) {
      return IntArrays.EMPTY_ARRAY;
    }
    return nearOf[text]
        .intStream()
        .flatMap(near -> nearOf[near].intStream())
        .limit(MOST_SECOND_HAND)
        .filter(
            other ->
                other != text && !has(candidates[text], other) && !has(candidates[other], text))
        .distinct()
        .sorted()
        .toArray();
  }

  private static boolean has(int[] sorted, int text) {
    return Arrays.binarySearch(sorted, text) >= 0;
  }

  private List<Match> nearMatches(int[][] chosen) {
    List<List<Match>> found = new ArrayList<>(Collections.nCopies(copies.size(), List.of()));
    step(() -> text -> found.set(text, nearMatches(text, chosen)));
    return found.stream().flatMap(List::stream).toList();
  }

  private List<Match> nearMatches(int text, int[][] chosen) {

    // Where two texts chose each other, the earlier one does the scoring.
    int[] others =
        Arrays.stream(chosen[text])
            .filter(other -> other > text || !has(chosen[other], text))
            .toArray();
    if (others.length == 0) {
      return List.of();
    }
    TextScorer scorer = comparison.against(stored[text]);
    List<Match> matches = new ArrayList<>();
    for (int other : others) {
      float score = scorer.score(stored[other]);
      if (score >= NEAR * threshold) {
        matches.add(new Match(text, other, score));
      }
    }
    return matches;
  }
}
