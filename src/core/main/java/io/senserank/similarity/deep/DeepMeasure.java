package io.senserank.similarity.deep;

import io.senserank.similarity.measure.Measure;
import io.senserank.similarity.measure.Measures;
import io.senserank.similarity.post.PostModel.Use;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Vocabulary;
import java.util.List;
import java.util.ServiceLoader;
import org.apache.lucene.search.Scorer;

/**
 * {@code deep} or {@code deep_duplicate}. It aligns passages as {@code sense} does, and {@link
 * DeepRanking} adds the encoder's opinion of whole posts.
 *
 * @param use {@link Use#SENSE} to rank, or {@link Use#DUPLICATE} for a verdict
 */
public record DeepMeasure(Use use, Measure sense, EmbeddingCache embeddings) implements Measure {
  /**
   * The measure for these vocabularies. The open lexicons own its cache.
   *
   * @throws IllegalArgumentException for another language than English, or if there is no encoder
   */
  public static DeepMeasure of(Use use, Vocabulary ofQuery, Vocabulary ofText) {
    for (Vocabulary words : List.of(ofQuery, ofText)) {
      if (!words.language().equals("en")) {
        throw new IllegalArgumentException(
            "the encoder reads only English, not '%s': use the measure 'sense' or 'duplicate'"
                .formatted(words.language()));
      }
    }
    return new DeepMeasure(
        use,
        Measures.named(Measures.SENSE, ofQuery, ofText),
        ofText
            .lexicon()
            .companion(
                EmbeddingCache.class,
                EmbeddingCache.class,
                lexicon -> new EmbeddingCache(encoder(), lexicon.caches())));
  }

  /** The add-on's encoder. */
  public static SentenceEncoder encoder() {
    return ServiceLoader.load(SentenceEncoder.AddOn.class, DeepMeasure.class.getClassLoader())
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the measures 'deep' and 'deep_duplicate' need their add-on, senserank-encoder.jar,"
                        + " beside the plugin jar: run 'senserank install SOLR_HOME --encoder' and"
                        + " restart Solr, or start 'senserank serve --encoder'"))
        .load();
  }

  @Override
  public Scorer against(Passage query, int mostWords) {
    return sense.against(query, mostWords);
  }
}
