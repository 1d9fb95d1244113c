package io.senserank.files;

import static java.util.stream.Collectors.toUnmodifiableMap;

import com.google.common.base.Throwables;
import io.senserank.Post;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import me.tongfei.progressbar.ProgressBar;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.client.solrj.SolrClient;
import org.apache.solr.client.solrj.SolrQuery;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.SolrResponse;
import org.apache.solr.client.solrj.SolrServerException;
import org.apache.solr.client.solrj.impl.BaseHttpSolrClient.RemoteExecutionException;
import org.apache.solr.client.solrj.impl.Http2SolrClient;
import org.apache.solr.client.solrj.request.QueryRequest;
import org.apache.solr.client.solrj.request.schema.SchemaRequest;
import org.apache.solr.client.solrj.response.QueryResponse;
import org.apache.solr.common.SolrDocument;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.CursorMarkParams;
import org.jspecify.annotations.Nullable;

/** A core or collection of the user's Solr. No message of this class holds a password. */
public final class SolrCollection implements Closeable {
  private static final int PAGE = 2000;

  private final String url;
  private final SolrClient client;
  private @Nullable String uniqueKey;

  /**
   * Prepares a connection. HTTPS trusts what the JVM trusts.
   *
   * @param solrUrl such as {@code https://host:8983/solr}, optionally with {@code user:password@}
   * @param credentials {@code user:password} for basic authentication, or null
   */
  public SolrCollection(String solrUrl, String collection, @Nullable String credentials) {
    URI uri = parse(solrUrl);
    if (!collection.matches("[\\w][\\w.-]*")) {
      throw new IllegalArgumentException("\"" + collection + "\" is not a collection's name");
    }
    String path = StringUtils.defaultIfEmpty(StringUtils.stripEnd(uri.getRawPath(), "/"), "/solr");
    String authority = uri.getRawAuthority();
    int host = authority.lastIndexOf('@') + 1;
    url = uri.getScheme() + "://" + authority.substring(host) + path + "/" + collection;
    Http2SolrClient.Builder builder =
        new Http2SolrClient.Builder(url)
            .useHttp1_1(true)
            .withConnectionTimeout(10, TimeUnit.SECONDS);
    String login = credentials == null ? uri.getUserInfo() : credentials;
    if (login != null) {
      int colon = login.indexOf(':');
      if (colon < 1) {
        throw new IllegalArgumentException("credentials must have the form user:password");
      }
      builder.withBasicAuthCredentials(login.substring(0, colon), login.substring(colon + 1));
    }
    client = builder.build();
  }

  /**
   * The posts that pass the filters, in order of id. A field's several values join as lines.
   *
   * @param bodyField the stored field of the bodies, or null for none
   */
  public List<Entry> posts(String titleField, @Nullable String bodyField, List<String> filters)
      throws IOException {
    return posts(titleField, bodyField, filters, List.of());
  }

  /** The same, each with the values that it has in {@code otherFields}. */
  public List<Entry> posts(
      String titleField, @Nullable String bodyField, List<String> filters, List<String> otherFields)
      throws IOException {
    List<String> fields = new ArrayList<>(otherFields);
    fields.add(titleField);
    if (bodyField != null) {
      fields.add(bodyField);
    }
    String key = uniqueKey();
    List<Entry> entries = new ArrayList<>();
    AtomicBoolean hasTitles = new AtomicBoolean();
    long documents =
        read(
            fields,
            filters,
            document -> {
              List<String> title = values(document, titleField);
              List<String> body = bodyField == null ? List.of() : values(document, bodyField);
              hasTitles.compareAndSet(false, !title.isEmpty());
              if (!title.isEmpty() || !body.isEmpty()) {
                entries.add(
                    new Entry(
                        String.valueOf(document.getFieldValue(key)),
                        new Post(String.join("\n", title), String.join("\n", body)),
                        otherFields.stream()
                            .distinct()
                            .filter(document::containsKey)
                            .collect(toUnmodifiableMap(f -> f, f -> values(document, f)))));
              }
            });
    if (documents > 0 && !hasTitles.get()) {
      throw problem("no document has a stored field " + titleField);
    }
    return entries;
  }

  /** Gives each document that passes the filters, with its id and these fields, and counts them. */
  public long read(List<String> fields, List<String> filters, Consumer<SolrDocument> action)
      throws IOException {
    SolrQuery query = new SolrQuery("*:*").setRows(PAGE).setSort(uniqueKey(), SolrQuery.ORDER.asc);
    query.set("defType", "lucene").set("expandMacros", false);
    query.addField(uniqueKey());
    fields.forEach(field -> query.addField(checkFieldName(field)));
    filters.forEach(query::addFilterQuery);
    try (ProgressBar progress = Progress.of("Reading", -1)) {
      String cursor = CursorMarkParams.CURSOR_MARK_START;
      while (!cursor.equals(query.get(CursorMarkParams.CURSOR_MARK_PARAM))) {
        query.set(CursorMarkParams.CURSOR_MARK_PARAM, cursor);
        QueryResponse page = send(new QueryRequest(query, SolrRequest.METHOD.POST));
        page.getResults().forEach(action);
        progress.maxHint(page.getResults().getNumFound()).stepBy(page.getResults().size());
        cursor = page.getNextCursorMark();
      }
      return progress.getCurrent();
    }
  }

  /** The name of the field that holds the ids. */
  public String uniqueKey() throws IOException {
    if (uniqueKey == null) {
      uniqueKey = send(new SchemaRequest.UniqueKey()).getUniqueKey();
    }
    return uniqueKey;
  }

  /** A field's values as text; none if the document lacks it. */
  public static List<String> values(SolrDocument document, String field) {
    Collection<Object> values = document.getFieldValues(field);
    return values == null ? List.of() : values.stream().map(String::valueOf).toList();
  }

  /** An error that names this collection. */
  public IllegalArgumentException problem(String message) {
    return new IllegalArgumentException(url + ": " + message);
  }

  /** Sends a request. A failure becomes an exception whose message can be shown as it is. */
  public <T extends SolrResponse> T send(SolrRequest<T> request) throws IOException {
    try {
      return request.process(client);
    } catch (SolrException e) {
      throw new IOException(url + ": " + describe(e), e);
    } catch (SolrServerException e) {
      throw new IOException(
          "cannot reach " + url + ": " + Throwables.getRootCause(e).getMessage(), e);
    }
  }

  @Override
  public void close() throws IOException {
    client.close();
  }

  private static String checkFieldName(String field) {
    if (!field.matches("[\\w.-]+")) {
      throw new IllegalArgumentException("\"" + field + "\" is not a field's name");
    }
    return field;
  }

  private static String describe(SolrException e) {
    return switch (e.code()) {
      case 401 -> "HTTP 401, a user and password are needed, or these are wrong";
      case 403 -> "HTTP 403, this user may not do that";
      case 404, 405 -> "HTTP " + e.code() + ", no such collection";
      default -> "HTTP " + e.code() + ", " + reason(e);
    };
  }

  /** The Schema and Config APIs bury their reason in a copy of the whole response. */
  private static String reason(SolrException e) {
    Object reason =
        e instanceof RemoteExecutionException refusal
            ? refusal.getMetaData()._get("error/details[0]/errorMessages[0]", null)
            : null;
    return String.valueOf(reason == null ? e.getMessage() : reason);
  }

  private static URI parse(String url) {
    // The address is not repeated, since it may hold a password.
    String problem = "the address of Solr must look like http://localhost:8983/solr";
    try {
      URI uri = new URI(url);
      if (!url.matches("https?://.+")
          || uri.getRawAuthority() == null
          || uri.getPath().contains("@")
          || uri.getQuery() != null
          || uri.getFragment() != null) {
        throw new IllegalArgumentException(problem);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(problem);
    }
  }
}
