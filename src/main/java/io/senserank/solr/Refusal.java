package io.senserank.solr;

import java.util.function.Supplier;
import org.apache.solr.common.SolrException;

/** HTTP 400, with a message that names what to change. */
final class Refusal {
  private Refusal() {}

  static SolrException of(String message) {
    return new SolrException(SolrException.ErrorCode.BAD_REQUEST, message);
  }

  /** The engine refuses with messages that are written for the user. */
  static SolrException of(IllegalArgumentException cause) {
    return of(String.valueOf(cause.getMessage()));
  }

  /** The result of a step that checks the value of a parameter. */
  static <T> T naming(String parameter, String value, Supplier<T> step) {
    try {
      return step.get();
    } catch (IllegalArgumentException e) {
      throw of(parameter + "=" + value + ": " + e.getMessage());
    }
  }
}
