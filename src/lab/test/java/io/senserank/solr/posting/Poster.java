package io.senserank.solr.posting;

import io.senserank.local.Configset;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.request.UpdateRequest;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrInputDocument;
import org.apache.solr.common.util.NamedList;

/** A client that posts questions, never committing, and reads back what the check made of them. */
record Poster(SolrClient solr) {
  static final String GUITAR = "How can I learn to play the guitar?";
  static final String GUITAR_AGAIN = "How do I learn to play guitar?";
  static final String SKY = "Why is the sky blue?";

  /** The shipped configset with more chains, and with commits left to the test. */
  static Configset configset() throws IOException {
    return Configset.shipped()
        .forMeasuring()
        .withSchema(
            """
            <field name="wordings" type="sense_en" indexed="true" stored="false" multiValued="true"/>
            <copyField source="title_ss" dest="wordings"/>
            <copyField source="body_s" dest="wordings"/>
            <field name="hidden" type="string" indexed="true" stored="false" docValues="false"/>
            <field name="_root_" type="string" indexed="true" stored="false"/>
            <fieldType name="path" class="solr.NestPathField"/>
            <field name="_nest_path_" type="path"/>
            <field name="note" type="string" indexed="false" stored="true" docValues="false"/>
            <field name="views" type="pint" indexed="false" stored="false" docValues="true"/>
            <field name="tenant" type="pint" indexed="false" stored="false" docValues="true"/>
            """)
        .withConfig(
            chain("refuse", "field", "question", "onDuplicate", "refuse")
                + chain("forum", "field", "question", "scope", "forum_s")
                + chain("tenant", "field", "question", "scope", "tenant")
                + chain("exact", "field", "question", "minScore", "1")
                + chain("lenient", "field", "question", "bodyField", "body", "minScore", "0.001")
                + chain("wordings", "field", "wordings")
                + """
                <updateProcessor name="tolerant" class="solr.TolerantUpdateProcessorFactory"/>
                <updateRequestProcessorChain name="tolerant">
                  <processor class="solr.TolerantUpdateProcessorFactory"/>
                  <processor class="io.senserank.solr.DuplicateCheckProcessorFactory">
                    <str name="field">question</str>
                    <str name="onDuplicate">refuse</str>
                  </processor>
                  <processor class="solr.RunUpdateProcessorFactory"/>
                </updateRequestProcessorChain>
                <updateRequestProcessorChain name="plain">
                  <processor class="solr.RunUpdateProcessorFactory"/>
                </updateRequestProcessorChain>
                """);
  }

  static String chain(String name, String... settings) {
    StringBuilder xml = new StringBuilder();
    for (int i = 0; i < settings.length; i += 2) {
      xml.append("<str name='%s'>%s</str>".formatted(settings[i], settings[i + 1]));
    }
    return """
        <updateRequestProcessorChain name="%s">
          <processor class="io.senserank.solr.DuplicateCheckProcessorFactory">%s</processor>
          <processor class="solr.RunUpdateProcessorFactory"/>
        </updateRequestProcessorChain>
        """
        .formatted(name, xml);
  }

  static SolrInputDocument question(String id, String text) {
    return new SolrInputDocument("id", id, "question", text);
  }

  static SolrInputDocument with(SolrInputDocument document, String field, Object value) {
    document.setField(field, value);
    return document;
  }

  static SolrInputDocument change(String id, String field, String operation, Object value) {
    return with(new SolrInputDocument("id", id), field, Collections.singletonMap(operation, value));
  }

  /** Through the shipped check. */
  NamedList<Object> post(SolrInputDocument... documents) {
    return send(Map.of("processor", "check-duplicates"), documents);
  }

  NamedList<Object> post(String chain, SolrInputDocument... documents) {
    return send(Map.of("update.chain", chain), documents);
  }

  /** By a plain update. */
  NamedList<Object> load(SolrInputDocument... documents) {
    return send(Map.of(), documents);
  }

  NamedList<Object> send(Map<String, String> params, SolrInputDocument... documents) {
    UpdateRequest request = new UpdateRequest().add(List.of(documents));
    params.forEach(request::setParam);
    try {
      return solr.request(request);
    } catch (IOException | SolrServerException e) {
      throw new AssertionError(e);
    }
  }

  List<Object> ids(SolrQuery search) throws IOException, SolrServerException {
    return solr.query(search).getResults().stream().map(post -> post.get("id")).toList();
  }

  SolrDocument get(String id) throws IOException, SolrServerException {
    return solr.getById(id);
  }

  Object originalOf(String id) throws IOException, SolrServerException {
    return get(id).get("duplicate_of");
  }
}
