package io.senserank.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads JSON objects, one a line or in an array, as a table whose header is their keys. */
final class JsonLines {
  private static final Pattern START = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

  private JsonLines() {}

  static boolean recognises(UserFile file, String text) {
    return List.of("jsonl", "ndjson", "json").contains(file.extension())
        || START.matcher(text).lookingAt();
  }

  static Table read(UserFile file, String text) throws IOException {
    List<String> keys = new ArrayList<>();
    List<Row> rows = new ArrayList<>();
    long line = 1;
    try (JsonParser parser = new ObjectMapper().createParser(text)) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        line = parser.currentTokenLocation().getLineNr();
        if (token == JsonToken.START_OBJECT) {
          rows.add(new Row(line, cells(parser.readValueAsTree(), keys)));
        } else if (token.isScalarValue()) {
          throw file.problem(line, "expected a JSON object such as {\"text\": \"...\"}");
        }
      }
    } catch (JsonProcessingException e) {
      long where = e.getLocation() == null ? line : e.getLocation().getLineNr();
      throw file.problem(where, "not valid JSON: " + e.getOriginalMessage());
    }
    return new Table(file, keys, rows, keys.size());
  }

  private static List<String> cells(JsonNode object, List<String> keys) {
    for (Map.Entry<String, JsonNode> field : object.properties()) {
      if (!keys.contains(field.getKey())) {
        keys.add(field.getKey());
      }
    }
    return keys.stream().map(key -> text(object.path(key))).toList();
  }

  private static String text(JsonNode value) {
    List<String> parts = new ArrayList<>();
    value.forEach(part -> parts.add(text(part)));
    return value.isContainerNode() ? String.join("\n", parts) : value.asText("").strip();
  }
}
