package io.senserank.encoder;

import ai.onnxruntime.OrtException;
import io.senserank.similarity.deep.SentenceEncoder;
import java.io.IOException;
import java.security.AccessController;
import java.security.PrivilegedAction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Supplies the encoder of the measure {@code deep}: MiniLM with 8-bit weights. */
@SuppressWarnings("removal") // Solr runs under the security manager wherever Java still has one.
public final class DeepAddOn implements SentenceEncoder.AddOn {
  private static final String MODEL = "all-minilm-l6-v2-q";

  /** Half of what the model can read, which takes less than half the time. */
  private static final int MOST_PIECES = 128;

  /** One for the process, as the native library is. */
  private static @Nullable SentenceEncoder loaded;

  /** For {@link java.util.ServiceLoader}. */
  public DeepAddOn() {}

  /** With this jar's own rights, so that no other code needs the grant. */
  @Override
  public SentenceEncoder load() {
    PrivilegedAction<SentenceEncoder> loading = DeepAddOn::loadOnce;
    return AccessController.doPrivileged(loading);
  }

  private static synchronized SentenceEncoder loadOnce() {
    if (loaded == null) {
      checkGrant();
      try {
        MiniLm model = new MiniLm(MODEL, DeepAddOn.class.getClassLoader());
        // Never in a batch: its texts would share one scale of rounding, and change each other.
        loaded = text -> model.embed(List.of(model.input(text, MOST_PIECES))).get(0);
      } catch (IOException | OrtException | LinkageError e) {
        throw new IllegalArgumentException(
            "the encoder did not load (%s): it needs the whole add-on, as 'senserank install SOLR_HOME --encoder' writes it, and a java.io.tmpdir from which programs may run"
                .formatted(e),
            e);
      }
    }
    return loaded;
  }

  /** Beforehand, because ONNX Runtime's classes stay unusable once they have been refused. */
  private static void checkGrant() {
    SecurityManager manager = System.getSecurityManager();
    try {
      if (manager != null) {
        manager.checkLink("*");
      }
    } catch (SecurityException e) {
      throw new IllegalArgumentException(
          "the security policy forbids the encoder's native library: add this to server/etc/security.policy and restart Solr: grant codeBase \"%s\" { permission java.lang.RuntimePermission \"loadLibrary.*\"; };"
              .formatted(DeepAddOn.class.getProtectionDomain().getCodeSource().getLocation()),
          e);
    }
  }
}
