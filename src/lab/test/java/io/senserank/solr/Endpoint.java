package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A core or collection, spoken to in plain HTTP and JSON. Parameters are {@code name=value}. */
public record Endpoint(String url, List<String> shared) {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  public Endpoint(String url) {
    this(url, List.of());
  }

  /** The same, with parameters that each search has before its own. */
  public Endpoint with(String... params) {
    return new Endpoint(url, Stream.concat(shared.stream(), Stream.of(params)).toList());
  }

  /** Searches {@code /select}, for ids and scores unless {@code fl} is given. */
  public Answer select(String... params) {
    Endpoint all = with(params);
    return all.shared.stream().anyMatch(param -> param.startsWith("fl="))
        ? all.ask("/select")
        : all.ask("/select", "fl=id,score");
  }

  public Answer ask(String path, String... params) {
    return send(path, "application/x-www-form-urlencoded", form(with(params).shared));
  }

  Answer get(String path) {
    return send(HttpRequest.newBuilder(URI.create(url + path)));
  }

  /** Posts an update, and commits. */
  public Answer update(Object body) {
    return post("/update?commit=true", body);
  }

  /** Posts a string as it is, and anything else as JSON. */
  public Answer post(String path, Object body) {
    return send(
        path,
        "application/json",
        body instanceof String text ? text : JSON.valueToTree(body).toString());
  }

  /** Posts a body of any type. */
  public Answer send(String path, String type, String body) {
    return send(
        HttpRequest.newBuilder(URI.create(url + path))
            .header("Content-Type", type)
            .POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private static Answer send(HttpRequest.Builder request) {
    try {
      HttpResponse<String> response =
          HTTP.send(
              request.timeout(Duration.ofMinutes(5)).build(), HttpResponse.BodyHandlers.ofString());
      String body = response.body();
      return new Answer(
          response.statusCode(),
          body.startsWith("{") ? JSON.readTree(body) : JSON.getNodeFactory().textNode(body));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static String form(List<String> params) {
    return params.stream()
        .map(param -> param.split("=", 2))
        .map(pair -> pair[0] + "=" + URLEncoder.encode(pair[1], UTF_8))
        .collect(Collectors.joining("&"));
  }
}
