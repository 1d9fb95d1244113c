package io.senserank.solr.request;

import java.util.function.Supplier;
import org.apache.solr.common.SolrException;

/** HTTP 400, with a message that names what to change. */
public final class Refusal {
  private Refusal() {}

  public static SolrException of(String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }

  /** The engine refuses with messages that are written for the user. */
  public static SolrException of(IllegalArgumentException cause) {
    return of(String.valueOf(cause.getMessage()));
  }

  /** The result of a step that checks the value of a parameter. */
  public static <T> T naming(String parameter, String value, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw of(parameter + "=" + value + ": " + e.getMessage());
    }
  }
}
