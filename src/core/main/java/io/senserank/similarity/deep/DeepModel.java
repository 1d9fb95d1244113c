package io.senserank.similarity.deep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.senserank.similarity.post.Pairing;
import io.senserank.similarity.post.PostModel.Use;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;

/**
 * The weights that turn {@link DeepFeature}s into log-odds. Its file has a line {@code USE PAIRING
 * FEATURE WEIGHT} for each weight that is not 0. Immutable.
 */
public final class DeepModel {
  /** The name of its file. */
  public static final String FILE = "deep.model";

  static final DeepModel SHIPPED = shipped();

  private record Row(Use use, Pairing pairing) {}

  private final Map<Row, Map<DeepFeature, Double>> rows = new HashMap<>();

  private DeepModel(String file) {
    for (String line : file.lines().toList()) {
      String[] cells = line.split(" ", -1);
      rows.computeIfAbsent(
              new Row(Use.valueOf(cells[0]), Pairing.valueOf(cells[1])),
              row -> new EnumMap<>(DeepFeature.class))
          .put(DeepFeature.valueOf(cells[2]), Double.valueOf(cells[3]));
    }
  }

  private static DeepModel shipped() {
    try (InputStream in = requireNonNull(DeepModel.class.getResourceAsStream(FILE))) {
      return new DeepModel(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The pairing whose weights serve this one: the encoder reads a long text as it does a post. */
  public static Pairing rowOf(Pairing pairing) {
    return switch (pairing) {
      case QUESTIONS -> Pairing.QUESTIONS;
      case QUESTION_AND_POST, QUESTION_AND_TEXT -> Pairing.QUESTION_AND_POST;
      case POSTS, TEXTS -> Pairing.POSTS;
    };
  }

  Map<DeepFeature, Double> weights(Use use, Pairing pairing) {
    return requireNonNull(rows.get(new Row(use, rowOf(pairing))));
  }
}
