package io.senserank.similarity.post;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.measure.Network;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/**
 * The weights that turn {@link PostFeature}s into log-odds. Immutable.
 *
 * <p>Its file has a line {@code USE PAIRING FEATURE WEIGHT} for each weight that is not 0. For
 * {@link Pairing#QUESTIONS}, the sum of {@code SENSE} or {@code DUPLICATE} is added to the log-odds
 * of the aligner's own score.
 */
public final class PostModel {
  /** What a set of weights is for. */
  public enum Use {
    /** Guesses {@code sense} from the cosines alone, to choose the candidates to align. */
    ESTIMATE,
    SENSE,
    DUPLICATE
  }

  /** Its name in a lexicon. A lexicon without one takes the weights in the jar. */
  public static final String FILE = "post.model";

  /** All weights 0. */
  public static final PostModel ZERO =
      new PostModel(new float[Use.values().length * Pairing.values().length][PostFeature.COUNT]);

  private final float[][] weights;

  private PostModel(float[][] weights) {
    this.weights = weights;
  }

  /** The lexicon's weights. */
  public static PostModel of(Lexicon lexicon) {
    return lexicon.companion(FILE, PostModel.class, PostModel::read);
  }

  private static PostModel read(Lexicon lexicon) {
    Optional<Path> own = lexicon.file(FILE);
    try (InputStream in =
        own.isPresent()
            ? Files.newInputStream(own.get())
            : requireNonNull(PostModel.class.getResourceAsStream(FILE))) {
      float[][] weights = new float[ZERO.weights.length][PostFeature.COUNT];
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        String[] cells = line.split(" ", -1);
        PostFeature.valueOf(cells[2])
            .set(
                weights[row(Use.valueOf(cells[0]), Pairing.valueOf(cells[1]))],
                Float.parseFloat(cells[3]));
      }
      return new PostModel(weights);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("EnumOrdinal") // Only the array in memory goes by place.
  private static int row(Use use, Pairing pairing) {
    return pairing.ordinal() * 3 + use.ordinal();
  }

  /** A weight for each feature. Do not change the array. */
  public float[] weights(Use use, Pairing pairing) {
    return weights[row(use, pairing)];
  }

  /** The same with one set of weights replaced. */
  public PostModel with(Use use, Pairing pairing, float[] replacement) {
    float[][] changed = weights.clone();
    changed[row(use, pairing)] = replacement.clone();
    return new PostModel(changed);
  }

  /** The weighted sum of the features. */
  public float logit(Use use, Pairing pairing, float[] features) {
    return Network.dot(weights(use, pairing), features, PostFeature.COUNT);
  }

  /** The text of its file. */
  public String encode() {
    StringBuilder text = new StringBuilder();
    for (Use use : Use.values()) {
      for (Pairing pairing : Pairing.values()) {
        for (PostFeature feature : PostFeature.values()) {
          float weight = feature.in(weights(use, pairing));
          if (weight != 0) {
            text.append(
                String.format(Locale.ROOT, "%s %s %s %.3f\n", use, pairing, feature, weight));
          }
        }
      }
    }
    return text.toString();
  }
}
