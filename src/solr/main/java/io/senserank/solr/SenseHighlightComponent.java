package io.senserank.solr;

import io.senserank.solr.explain.AlignedWords;
import io.senserank.solr.query.MainSearch;
import java.io.IOException;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TotalHits.Relation;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.SimpleOrderedMap;
import org.apache.solr.handler.component.HighlightComponent;
import org.apache.solr.highlight.SolrHighlighter;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.search.DocIterator;
import org.apache.solr.search.DocList;
import org.apache.solr.search.DocSlice;

/**
 * Solr's highlighting, but a search by sense marks in each hit the words that are aligned in that
 * hit. Solr's own component has one query for the page, and so marks those of any of its hits.
 *
 * <pre>{@code
 * <searchComponent name="highlight" class="io.senserank.solr.SenseHighlightComponent"/>
 * }</pre>
 */
public final class SenseHighlightComponent extends HighlightComponent {
  @Override
  public SolrHighlighter getHighlighter(SolrParams params) {
    SolrHighlighter usual = super.getHighlighter(params);
    return new SolrHighlighter() {
      @Override
      public NamedList<Object> doHighlighting(
          DocList page, Query query, SolrQueryRequest request, String[] fields) throws IOException {
        if (page.size() < 2 || !MainSearch.exists(request)) {
          return usual.doHighlighting(page, query, request, fields);
        }
        NamedList<Object> marked = new SimpleOrderedMap<>();
        for (DocIterator hits = page.iterator(); hits.hasNext(); ) {
          DocList hit =
              new DocSlice(0, 1, new int[] {hits.nextDoc()}, null, 1, 0, Relation.EQUAL_TO);
          AlignedWords.narrowTo(hit, request);
          marked.addAll(usual.doHighlighting(hit, query, request, fields));
        }
        return marked;
      }
    };
  }
}
