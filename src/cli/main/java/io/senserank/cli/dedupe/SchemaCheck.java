package io.senserank.cli.dedupe;

import static org.apache.commons.io.FilenameUtils.wildcardMatch;

import io.senserank.files.SolrCollection;
import io.senserank.solr.posting.MarkFields;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.request.LukeRequest;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;
import org.apache.solr.client.solrj.response.LukeResponse.FieldInfo;
import org.apache.solr.common.luke.FieldFlag;
import org.apache.solr.common.params.MapSolrParams;
import org.apache.solr.common.params.SolrParams;

/**
 * Makes sure that a collection can take decisions: it has their fields, and an atomic update, which
 * indexes a document again from its stored values, would lose nothing.
 */
record SchemaCheck(SolrCollection collection) {
  private static final SolrParams WITH_DEFAULTS = new MapSolrParams(Map.of("showDefaults", "true"));

  void check() throws IOException {
    Map<String, Map<String, Object>> declared = new HashMap<>();
    collection
        .send(new SchemaRequest.Fields(WITH_DEFAULTS))
        .getFields()
        .forEach(field -> declared.put(String.valueOf(field.get("name")), field));
    for (String name : Marks.FIELDS) {
      Map<String, Object> field = declared.get(name);
      boolean many = name.equals(MarkFields.NOT_DUPLICATE_OF);
      if (field == null || !isKept(field) || is(field, "multiValued") != many) {
        throw collection.problem(
            "decisions need a stored, %s field %s; 'senserank install --check-posts' adds it"
                .formatted(many ? "many-valued" : "single-valued", name));
      }
    }
    Set<String> lost = fieldsThatWouldBeLost(declared);
    if (!lost.isEmpty()) {
      throw collection.problem(
          "an atomic update would lose the fields "
              + lost
              + ", so nothing was changed; store them, or give them doc values, and reindex");
    }
  }

  private Set<String> fieldsThatWouldBeLost(Map<String, Map<String, Object>> declared)
      throws IOException {
    // Only the index knows which dynamic fields are in use.
    Set<String> lost = new TreeSet<>();
    LukeRequest luke = new LukeRequest();
    luke.setNumTerms(0);
    collection
        .send(luke)
        .getFieldInfo()
        .forEach(
            (name, field) -> {
              Set<FieldFlag> flags = FieldInfo.parseFlags(field.getSchema());
              if (flags.contains(FieldFlag.INDEXED)
                  && !flags.contains(FieldFlag.STORED)
                  && !flags.contains(FieldFlag.DOC_VALUES)) {
                lost.add(name);
              }
            });
    List<Map<String, Object>> copies =
        collection.send(new SchemaRequest.CopyFields()).getCopyFields();
    lost.removeIf(name -> isRebuilt(name, copies, declared));
    // That was one shard, so the declared fields are looked for in all.
    for (Map.Entry<String, Map<String, Object>> field : declared.entrySet()) {
      String name = field.getKey();
      if (is(field.getValue(), "indexed")
          && !isKept(field.getValue())
          && !lost.contains(name)
          && !isRebuilt(name, copies, declared)
          && isInUse(name)) {
        lost.add(name);
      }
    }
    return lost;
  }

  /** Solr fills its own fields again, and those that it copies from fields that are kept. */
  private static boolean isRebuilt(
      String name, List<Map<String, Object>> copies, Map<String, Map<String, Object>> declared) {
    List<String> sources =
        copies.stream()
            .filter(copy -> wildcardMatch(name, String.valueOf(copy.get("dest"))))
            .map(copy -> String.valueOf(copy.get("source")))
            .toList();
    return name.matches("_(root|nest_path|nest_parent|version)_")
        || (!sources.isEmpty()
            && sources.stream().map(declared::get).allMatch(from -> from == null || isKept(from)));
  }

  private boolean isInUse(String name) throws IOException {
    SolrQuery query = new SolrQuery(name + ":*").setRows(0);
    query.set("defType", "lucene");
    return collection.send(new QueryRequest(query)).getResults().getNumFound() > 0;
  }

  private static boolean isKept(Map<String, Object> field) {
    return is(field, "stored") || is(field, "docValues");
  }

  private static boolean is(Map<String, Object> field, String property) {
    return Boolean.TRUE.equals(field.get(property));
  }
}
