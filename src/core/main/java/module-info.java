/** Scores texts by meaning, finds duplicates, and searches a Lucene index. Start at SenseRank. */
module io.senserank {
  requires transitive org.apache.lucene.core;
  requires org.apache.lucene.analysis.common;
  requires it.unimi.dsi.fastutil.core;
  requires edu.stanford.nlp.corenlp;
  requires org.commonmark;
  requires org.jsoup;
  requires static org.jspecify;

  exports io.senserank;
  exports io.senserank.search;
  exports io.senserank.similarity;

  uses io.senserank.similarity.deep.SentenceEncoder.AddOn;
  uses io.senserank.similarity.measure.Measure.AddOn;
}
