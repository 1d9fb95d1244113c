package io.senserank.dedupe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.senserank.SenseRank;
import io.senserank.SharedData;
import io.senserank.files.PairFile;
import io.senserank.search.Duplicates;
import io.senserank.search.Duplicates.Match;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.rank.PreparedSearch;
import io.senserank.search.rank.SenseSearch;
import io.senserank.similarity.measure.Measures;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.junit.jupiter.api.Test;

class DuplicateFinderTest {
  private static final SenseRank MEASURE = SenseRank.bundled().withMeasure(Measures.DUPLICATE);

  @Test
  void findsNearlyEveryPairThatASearchForEachTextFinds() throws IOException {
    List<String> texts =
        PairFile.readLabelled(SharedData.path("data/questions/quora-dev.pairs.tsv")).stream()
            .limit(1000)
            .flatMap(pair -> Stream.of(pair.first(), pair.second()))
            .toList();
    Set<List<Integer>> missed = searchedPairs(texts);
    int searched = missed.size();

    List<Match> pairs = find(texts).pairs();

    pairs.forEach(pair -> missed.remove(List.of(pair.first(), pair.second())));
    assertThat(missed.size()).isLessThan(searched / 50);
    assertThat(pairs).doesNotHaveDuplicates();
    for (Match pair : MEASURE.withContext(false).duplicates(texts, 0.5f).pairs()) {
      assertThat(MEASURE.score(texts.get(pair.first()), texts.get(pair.second())))
          .isCloseTo(pair.score(), within(1e-4f));
    }
  }

  @Test
  void copiesOfOneTextMakeOneClusterAndFewPairs() {
    List<String> texts = new ArrayList<>(Collections.nCopies(10_000, "How do I buy a car?"));
    texts.addAll(List.of("Why is the sky blue?", "how do i buy a CAR"));

    Duplicates found = find(texts);

    assertThat(found.clusters()).hasSize(1);
    assertThat(found.clusters().get(0).members()).hasSize(10_000);
    assertThat(found.pairs()).hasSizeBetween(10_000, 10_100);
  }

  @Test
  void identicalTextsWithoutWordsMatchButBlankOnesDoNot() {
    assertThat(find(List.of("???", "", "...", " ", "???", "")).pairs())
        .containsExactly(new Match(0, 4, 1));
  }

  @Test
  void findsDuplicateAmongMoreTextsOfOneTemplateThanASearchReads() {
    List<String> texts =
        new ArrayList<>(
            IntStream.range(0, 11_000).mapToObj(i -> "Why is order " + i + " late?").toList());
    texts.addAll(List.of("Why is the order 5 late?", "Why is the order 9000 late?"));

    Duplicates found =
        new DuplicateFinder(MEASURE.comparison(), Measures.DUPLICATE_THRESHOLD)
            .onlyFor(text -> text >= 11_000)
            .find(texts, Collections.nCopies(texts.size(), ""), steps -> {});
    assertThat(found.pairs())
        .extracting(Match::first, Match::second)
        .containsExactly(tuple(5, 11_000), tuple(9000, 11_001));
  }

  @Test
  void textLongerThanAQueryIsComparedByItsOpening() {
    String opening = "The printer jams on every second page. ".repeat(300);

    assertThat(find(List.of(opening + "Help!", opening + "Thanks.")).pairs()).hasSize(1);
  }

  private static Duplicates find(List<String> texts) {
    AtomicInteger steps = new AtomicInteger();
    Duplicates found =
        new DuplicateFinder(MEASURE.comparison(), Measures.DUPLICATE_THRESHOLD)
            .find(texts, Collections.nCopies(texts.size(), ""), steps::addAndGet);
    assertThat(steps).hasValue(DuplicateFinder.STEPS_PER_TEXT * texts.size());
    return found;
  }

  private static Set<List<Integer>> searchedPairs(List<String> texts) throws IOException {
    Set<List<Integer>> pairs = new HashSet<>();
    try (IndexWriter writer =
        new IndexWriter(new ByteBuffersDirectory(), new IndexWriterConfig(MEASURE.analyzer()))) {
      writer.addDocuments(texts.stream().map(text -> MEASURE.fields("q", text)).toList());
      IndexSearcher searcher = new IndexSearcher(DirectoryReader.open(writer));
      for (int text = 0; text < texts.size(); text++) {
        FieldQuery query = FieldQuery.of("q", MEASURE.comparison(), texts.get(text));
        PreparedSearch search =
            new SenseSearch(List.of(query), 100, Measures.DUPLICATE_THRESHOLD)
                .prepare(searcher, text);
        int own = text;
        int[] others =
            Arrays.stream(search.candidates(null, 101)).filter(doc -> doc != own).toArray();
        for (ScoreDoc hit : search.rank(others, () -> {}).hits()) {
          pairs.add(List.of(Math.min(text, hit.doc), Math.max(text, hit.doc)));
        }
      }
    }
    return pairs;
  }
}
