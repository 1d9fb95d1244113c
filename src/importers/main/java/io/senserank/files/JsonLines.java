package io.senserank.files;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.AbstractIterator;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads JSON objects, one a line or in an array, as rows whose header is their keys. */
final class JsonLines extends AbstractIterator<Row> {
  private static final Pattern START = Pattern.compile("\\s*(\\[\\s*)?\\{\\s*\"");

  private final UserFile file;
  private final JsonParser parser;
  private final Set<String> header;

  /** Adds each key to {@code header} when it is first met. */
  JsonLines(UserFile file, Reader text, Set<String> header) throws IOException {
    this.file = file;
    this.parser = new ObjectMapper().createParser(text);
    this.header = header;
  }

  static boolean recognises(UserFile file, String start) {
    return List.of("jsonl", "ndjson", "json").contains(file.extension())
        || START.matcher(start).lookingAt();
  }

  @Override
  protected @Nullable Row computeNext() {
    try {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        long line = parser.currentTokenLocation().getLineNr();
        if (token == JsonToken.START_OBJECT) {
          return Row.ofNamed(line, values(parser.readValueAsTree()), header);
        } else if (token.isScalarValue()) {
          throw file.problem(line, "expected a JSON object such as {\"text\": \"...\"}");
        }
      }
      return endOfData();
    } catch (JsonProcessingException e) {
      long line = parser.currentTokenLocation().getLineNr();
      throw file.problem(line, "not valid JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, String> values(JsonNode object) {
    Map<String, String> values = new LinkedHashMap<>();
    object.properties().forEach(field -> values.put(field.getKey(), text(field.getValue())));
    return values;
  }

  private static String text(JsonNode value) {
    List<String> parts = new ArrayList<>();
    value.forEach(part -> parts.add(text(part)));
    return value.isContainerNode() ? String.join("\n", parts) : value.asText("").strip();
  }
}
