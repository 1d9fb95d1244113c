package io.senserank.search.candidates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.analysis.core.WhitespaceAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.junit.jupiter.api.Test;

class WeightedTermsTest {
  private final Random random = new Random(1);

  /** Where no text repeats a word, the scores are exactly Lucene's BM25. */
  @Test
  void ranksAsABooleanQueryDoes() throws IOException {
    try (Directory directory = index();
        DirectoryReader reader = DirectoryReader.open(directory)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      for (int round = 0; round < 200; round++) {
        FieldTerms terms = new FieldTerms(searcher, "f", -1);
        List<WeightedTerms.Clause> clauses = new ArrayList<>();
        BooleanQuery.Builder finding = new BooleanQuery.Builder();
        BooleanQuery.Builder plain = new BooleanQuery.Builder();
        for (String word : words(12)) {
          float boost = random.nextFloat();
          FieldTerms.Found found = terms.find(word);
          WeightedTerms.Clause clause =
              new WeightedTerms.Clause(found, boost * terms.idf(found), word.length() > 1);
          clauses.add(clause);
          (clause.finding() ? finding : plain)
              .add(new BoostQuery(new TermQuery(new Term("f", word)), boost), Occur.SHOULD);
        }
        Query filter = new TermQuery(new Term("f", words(1).get(0)));
        ScoreDoc[] expected =
            search(
                searcher, plain.add(finding.build(), Occur.MUST).build(), round % 2 == 0, filter);
        ScoreDoc[] actual =
            search(searcher, new WeightedTerms(terms, clauses, null), round % 2 == 0, filter);
        assertThat(actual).hasSameSizeAs(expected);
        for (int i = 0; i < actual.length; i++) {
          assertThat(actual[i].score).isCloseTo(expected[i].score, within(1e-4f));
        }
      }
    }
  }

  @Test
  void aPrefixFindsWhatAPrefixQueryDoes() throws IOException {
    try (Directory directory = index();
        DirectoryReader reader = DirectoryReader.open(directory)) {
      IndexSearcher searcher = new IndexSearcher(reader);
      FieldTerms terms = new FieldTerms(searcher, "f", -1);
      for (String typed : words(60)) {
        assertThat(searcher.count(new WeightedTerms(terms, List.of(), new Prefix(typed, 1))))
            .isEqualTo(searcher.count(new PrefixQuery(new Term("f", typed))));
      }
      assertThat(searcher.count(new WeightedTerms(terms, List.of(), new Prefix("1024ing", 1))))
          .isEqualTo(searcher.count(new TermQuery(new Term("f", "1024"))));
    }
  }

  private static ScoreDoc[] search(
      IndexSearcher searcher, Query query, boolean filtered, Query filter) throws IOException {
    BooleanQuery.Builder both =
        new BooleanQuery.Builder().add(query, Occur.MUST).add(filter, Occur.FILTER);
    return searcher.search(filtered ? both.build() : query, 20).scoreDocs;
  }

  private Directory index() throws IOException {
    Directory directory = new ByteBuffersDirectory();
    try (IndexWriter writer =
        new IndexWriter(
            directory, new IndexWriterConfig(new WhitespaceAnalyzer()).setMaxBufferedDocs(5000))) {
      for (int doc = 0; doc < 12_000; doc++) {
        writer.addDocument(
            List.of(
                new TextField(
                    "f", String.join(" ", words(1 + random.nextInt(15))), Field.Store.NO)));
      }
    }
    return directory;
  }

  /** Distinct numbers, of which the small ones are common. */
  private List<String> words(int most) {
    return IntStream.range(0, most)
        .map(i -> (int) Math.pow(2000, random.nextDouble()))
        .distinct()
        .mapToObj(String::valueOf)
        .collect(Collectors.toList());
  }
}
