package io.senserank.cli.lexicon;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.senserank.cli.options.SolrOptions;
import io.senserank.files.SolrCollection;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.apache.commons.lang3.StringUtils;
import org.apache.solr.client.solrj.SolrRequest.METHOD;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.common.util.Utils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "switch",
    description = {
      "Has a running collection use another lexicon, without a reload.",
      "Copy the file to every node first."
    })
final class LexiconSwitchCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private SolrOptions solr;

  @Parameters(
      arity = "0..1",
      paramLabel = "LEXICON",
      description =
          "The file on the nodes, as a field type would name it. Without it, the nodes read their"
              + " present files again.")
  private @Nullable String file;

  @Option(names = "--bundled", description = "Switch to the lexicon in the plugin jar.")
  private boolean bundled;

  @Option(
      names = "--field-type",
      paramLabel = "NAME",
      description = "Switch only this field type, or sense_rerank. May be repeated.")
  private List<String> names = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (bundled && file != null) {
      throw new IllegalArgumentException("give either a file or --bundled");
    }
    Map<String, Object> body = new HashMap<>(Map.of("names", names));
    if (bundled || file != null) {
      body.put("file", Objects.toString(file, ""));
    }
    NamedList<Object> response;
    try (SolrCollection collection = solr.connect()) {
      response = send(collection, body);
    }
    PrintWriter out = spec.commandLine().getOut();
    JsonNode result = new ObjectMapper().readTree(Utils.toJSON(response.asMap(3)));
    for (JsonNode name : result.path("switched")) {
      JsonNode lexicon = result.path("lexicons").path(name.asText());
      out.printf(
          "%s now uses %s, version %s.%n",
          name.asText(),
          StringUtils.defaultIfEmpty(lexicon.path("file").asText(), "the bundled lexicon"),
          lexicon.path("version").asText());
    }
    for (JsonNode replica : result.path("inactiveReplicas")) {
      out.printf("The replica %s is not active. Its node needs the file too.%n", replica.asText());
    }
    return ExitCode.OK;
  }

  private static NamedList<Object> send(SolrCollection collection, Map<String, Object> body)
      throws IOException {
    try {
      return collection
          .send(
              new GenericSolrRequest(METHOD.POST, "/config/lexicons")
                  .setRequiresCollection(true)
                  .withContent(Utils.toJSON(body), "application/json"))
          .getResponse();
    } catch (IOException e) {
      if (e.getCause() instanceof SolrException refusal
          && refusal.code() == ErrorCode.NOT_FOUND.code) {
        throw new IOException(e.getMessage() + ", or it does not use SenseRank 0.3.0 or later", e);
      }
      throw e;
    }
  }
}
