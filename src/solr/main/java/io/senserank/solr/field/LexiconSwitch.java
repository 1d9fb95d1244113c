package io.senserank.solr.field;

import io.senserank.solr.request.CoreRequests;
import io.senserank.solr.request.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.solr.cloud.ZkController;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.SolrException.ErrorCode;
import org.apache.solr.common.cloud.Replica;
import org.apache.solr.common.params.CommonParams;
import org.apache.solr.common.params.ModifiableSolrParams;
import org.apache.solr.common.util.ContentStreamBase;
import org.apache.solr.common.util.Utils;
import org.apache.solr.core.RequestParams;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.ShardResponse;
import org.apache.solr.request.LocalSolrQueryRequest;
import org.apache.solr.request.SolrQueryRequest;
import org.apache.solr.response.SolrQueryResponse;
import org.jspecify.annotations.Nullable;

/**
 * One switch of lexicon, without a reload. First every replica opens the new file beside its old
 * one. Only if they all find the same version do they start to use it. So whichever version a
 * search names meanwhile, every shard has it.
 */
final class LexiconSwitch {
  private static final String FILE = "file";
  private static final String NAMES = "names";

  private final SolrQueryRequest request;
  private final SolrCore core;
  private final LexiconHandler handler;

  LexiconSwitch(SolrQueryRequest request, LexiconHandler handler) {
    this.request = request;
    this.core = request.getCore();
    this.handler = handler;
  }

  void run(SolrQueryResponse response) throws IOException {
    Map<LexiconSettings, String> files = newFiles(readBody());
    Map<String, String> byName = new TreeMap<>();
    files.forEach((settings, file) -> byName.put(settings.name(), file));
    List<Replica> active = new ArrayList<>();
    List<String> inactive = new ArrayList<>();
    listReplicas(active, inactive);

    changeParams(Map.of("set", Map.of(SwitchParams.NEXT, byName)));
    Map<String, Map<String, String>> next;
    try {
      next = handler.openNext();
      checkAgreement(next, active);
    } catch (IOException | RuntimeException e) {
      changeParams(Map.of("delete", SwitchParams.NEXT));
      throw e;
    }

    Map<String, Object> records = new TreeMap<>();
    files.forEach(
        (settings, file) -> {
          Map<String, String> opened = next.getOrDefault(settings.name(), Map.of());
          if (!file.equals(opened.get(FILE))) {
            throw new SolrException(ErrorCode.CONFLICT, "another switch is under way: try again");
          }
          records.putAll(SwitchParams.record(settings, file, opened.getOrDefault("version", "")));
        });
    changeParams(Map.of("set", records, "delete", SwitchParams.NEXT));
    // A replica that serves no searches would otherwise keep its old lexicon open.
    ask(active, false);
    Map<String, Map<String, String>> current = handler.describeCurrent();
    current.putAll(next);
    response.add(LexiconHandler.LEXICONS, current);
    response.add("switched", List.copyOf(byName.keySet()));
    response.add("inactiveReplicas", inactive);
  }

  private Map<?, ?> readBody() throws IOException {
    String form =
        "POST a JSON object such as {\"file\": \"site.lexicon\", \"names\": [\"sense_en\"]}";
    try (InputStream in = request.getContentStreams().iterator().next().getStream()) {
      if (String.valueOf(request.getHttpMethod()).equals("POST")
          && Utils.fromJSON(in) instanceof Map<?, ?> body
          && Set.of(FILE, NAMES).containsAll(body.keySet())
          && (body.get(FILE) == null || body.get(FILE) instanceof String)
          && (body.get(NAMES) == null || body.get(NAMES) instanceof List)) {
        return body;
      }
    } catch (RuntimeException e) {
      throw Refusal.of(form + ": " + e.getMessage());
    }
    throw Refusal.of(form);
  }

  /** The file that each field type, or the reranker, is to read. */
  private Map<LexiconSettings, String> newFiles(Map<?, ?> body) {
    RequestParams params = core.getSolrConfig().getRequestParams();
    Map<LexiconSettings, String> files = new LinkedHashMap<>();
    handler.settings().forEach(each -> files.put(each, SwitchParams.fileInUse(params, each)));
    List<String> known = files.keySet().stream().map(LexiconSettings::name).toList();
    if (body.get(NAMES) instanceof List<?> names && !names.isEmpty()) {
      if (!known.containsAll(names)) {
        throw Refusal.of("of " + names + ", not all have a lexicon; these do: " + known);
      }
      files.keySet().removeIf(each -> !names.contains(each.name()));
    } else if (body.get(FILE) != null) {
      // The reranker comes last, and goes along only if it has the fields' file.
      List<String> inUse = List.copyOf(files.values());
      if (inUse.subList(0, inUse.size() - 1).stream().distinct().count() > 1) {
        throw Refusal.of("the field types have different lexicons: name some of " + known);
      }
      files.values().removeIf(file -> !file.equals(inUse.get(0)));
    }
    if (body.get(FILE) instanceof String file) {
      files.replaceAll((settings, old) -> file);
    }
    return files;
  }

  private void listReplicas(List<Replica> active, List<String> inactive) {
    ZkController cloud = core.getCoreContainer().getZkController();
    if (cloud != null) {
      var cluster = cloud.getClusterState();
      String collection = core.getCoreDescriptor().getCollectionName();
      for (Replica replica : cluster.getCollection(collection).getReplicas()) {
        if (replica.isActive(cluster.getLiveNodes())) {
          active.add(replica);
        } else {
          inactive.add(replica.getCoreName());
        }
      }
    }
  }

  private void checkAgreement(Map<String, Map<String, String>> own, List<Replica> replicas) {
    for (ShardResponse response : ask(replicas, true)) {
      String problem =
          response.getException() == null
              ? differenceFrom(own, response)
              : response.getException().getMessage();
      if (problem != null || response.getException() != null) {
        throw Refusal.of(
            "nothing was switched, because of " + response.getShard() + ": " + problem);
      }
    }
  }

  private @Nullable String differenceFrom(Object own, ShardResponse response) {
    Object other = response.getSolrResponse().getResponse().get(LexiconHandler.LEXICONS);
    return own.equals(other)
        ? null
        : "it has %s, and %s has %s; give each node the same file"
            .formatted(other, core.getName(), own);
  }

  private List<ShardResponse> ask(List<Replica> replicas, boolean next) {
    return CoreRequests.send(
        core,
        replicas.stream().map(Replica::getCoreUrl).toArray(String[]::new),
        LexiconHandler.PATH,
        new ModifiableSolrParams().set(LexiconHandler.NEXT, next));
  }

  /** Runs commands of the Request Parameters API, which waits until every replica has them. */
  private void changeParams(Map<String, Object> commands) {
    try (LocalSolrQueryRequest change =
        new LocalSolrQueryRequest(core, new ModifiableSolrParams())) {
      change.getContext().put("httpMethod", request.getContext().get("httpMethod"));
      change.getContext().put(CommonParams.PATH, "/config/params");
      change.setContentStreams(
          List.of(
              new ContentStreamBase.StringStream(
                  Utils.toJSONString(commands), CommonParams.JSON_MIME)));
      SolrQueryResponse response = new SolrQueryResponse();
      core.execute(core.getRequestHandler("/config"), change, response);
      if (response.getException() != null) {
        throw response.getException() instanceof SolrException known
            ? known
            : new SolrException(ErrorCode.SERVER_ERROR, response.getException());
      }
    }
  }
}
