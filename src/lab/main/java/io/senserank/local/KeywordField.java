package io.senserank.local;

import java.util.Map;

/** The field that BM25 searches: each question, analysed as Solr does for its language. */
public final class KeywordField {
  /** Its name. */
  public static final String NAME = "keywords";

  private static final Map<String, String> ANALYZERS =
      Map.of(
          "en", "en.EnglishAnalyzer",
          "es", "es.SpanishAnalyzer",
          "ar", "ar.ArabicAnalyzer",
          "tr", "tr.TurkishAnalyzer",
          "fr", "fr.FrenchAnalyzer",
          "it", "it.ItalianAnalyzer");

  private KeywordField() {}

  /** The elements that add it to a schema. For English they equal {@code text_en}. */
  public static String schema(String language) {
    return """
        <fieldType name="keywords" class="solr.TextField">
          <analyzer class="org.apache.lucene.analysis.%s"/>
        </fieldType>
        <field name="keywords" type="keywords" indexed="true" stored="false"/>
        <copyField source="question" dest="keywords"/>
        """
        .formatted(ANALYZERS.getOrDefault(language, "standard.StandardAnalyzer"));
  }
}
