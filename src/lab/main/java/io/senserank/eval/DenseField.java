package io.senserank.eval;

import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import io.senserank.embedding.Encoder;
import io.senserank.files.Entry;
import io.senserank.local.Indexer;
import java.io.IOException;
import java.util.List;
import org.apache.solr.common.SolrInputDocument;

/** The field that the dense peer searches. */
public final class DenseField {
  // The embeddings have unit length, so the dot product is the cosine at less cost.
  public static final String SCHEMA =
      """
      <fieldType name="dense" class="solr.DenseVectorField" vectorDimension="%d"
          similarityFunction="dot_product"/>
      <field name="%s" type="dense" indexed="true" stored="false"/>
      """
          .formatted(Encoder.DIMENSIONS, Contender.VECTOR_FIELD);

  private DenseField() {}

  public static List<SolrInputDocument> documents(List<Entry> entries, Embeddings embeddings)
      throws IOException {
    embeddings.prepare(Lists.transform(entries, Entry::text));
    return Lists.transform(entries, entry -> document(entry, embeddings.of(entry.text())));
  }

  public static SolrInputDocument document(Entry entry, float[] embedding) {
    SolrInputDocument document = Indexer.document(entry);
    document.setField(Contender.VECTOR_FIELD, Floats.asList(embedding));
    return document;
  }
}
