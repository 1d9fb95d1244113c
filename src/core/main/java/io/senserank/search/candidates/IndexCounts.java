package io.senserank.search.candidates;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.TextSource;
import io.senserank.similarity.measure.TermCounts;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.lucene.search.IndexSearcher;
import org.jspecify.annotations.Nullable;

/** How common terms are in the titles and bodies of an index. Not thread-safe. */
public final class IndexCounts implements TermCounts {
  private final FieldTerms titles;
  private final @Nullable FieldTerms bodies;
  private final long documents;

  /** {@code ownDoc} is the document that is the query, which is not counted; or -1. */
  public IndexCounts(IndexSearcher searcher, FieldQuery field, int ownDoc) throws IOException {
    titles = new FieldTerms(searcher, field.field(), ownDoc);
    FieldQuery.Body body = field.body();
    bodies = body == null ? null : new FieldTerms(searcher, body.field(), ownDoc);
    // An ordinary text field has another analyzer's terms, or none.
    boolean hasOurTerms =
        field.source() == TextSource.DOC_VALUES
            && (body == null || body.source() == TextSource.DOC_VALUES);
    documents =
        hasOurTerms
            ? Math.max(
                titles.documentsInCollection(), bodies == null ? 0 : bodies.documentsInCollection())
            : 0;
  }

  FieldTerms titles() {
    return titles;
  }

  @Nullable FieldTerms bodies() {
    return bodies;
  }

  @Override
  public long documents() {
    return documents;
  }

  /** Most posts that have a term in the title have it in the body too. */
  @Override
  public long containing(String term) {
    try {
      long inTitles = titles.containingInCollection(term);
      return bodies == null ? inTitles : Math.max(inTitles, bodies.containingInCollection(term));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
