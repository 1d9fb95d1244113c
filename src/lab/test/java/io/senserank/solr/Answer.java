package io.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A response of Solr. */
public record Answer(int status, JsonNode json) {
  /** The body, which must be that of a success. */
  public JsonNode ok() {
    assertThat(status).as("%s", json).isEqualTo(200);
    return json;
  }

  public JsonNode docs() {
    return ok().at("/response/docs");
  }

  public long found() {
    return ok().at("/response/numFound").asLong();
  }

  public List<String> ids() {
    return Streams.stream(docs()).map(doc -> doc.get("id").asText()).toList();
  }

  /** By id, in the order of the hits. */
  public Map<String, Float> scores() {
    return numbers("score");
  }

  public Map<String, Float> numbers(String field) {
    Map<String, Float> numbers = new LinkedHashMap<>();
    docs().forEach(doc -> numbers.put(doc.get("id").asText(), doc.get(field).floatValue()));
    return numbers;
  }

  /** The part of a text that a span of an explanation points to. */
  public static String quoted(String text, JsonNode span) {
    return text.substring(span.get("start").asInt(), span.get("end").asInt());
  }

  /** The message, which must be that of HTTP 400. */
  public String refusal() {
    assertThat(status).as("%s", json).isEqualTo(400);
    // Solr 10 puts a shard's message among the details.
    return String.join("\n", json.path("error").findValuesAsText("msg"));
  }
}
