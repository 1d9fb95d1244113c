package io.senserank.eval;

import io.senserank.SenseRank;
import io.senserank.embedding.Encoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who takes part in a run.
 *
 * @param measures the plugin's measures
 * @param peers what they are compared with
 * @param lexicon the lexicon, or null for the bundled one
 * @param parameters more parameters for the plugin's requests, such as {@code sense.depth}
 * @param cache the folder in which embeddings are kept between runs
 */
public record Lineup(
    List<String> measures,
    Set<Peer> peers,
    @Nullable Path lexicon,
    Map<String, String> parameters,
    Path cache) {

  /** Opens the lexicon, and refuses a measure that does not exist. */
  public SenseRank open() {
    SenseRank senseRank = lexicon == null ? SenseRank.bundled() : SenseRank.open(lexicon);
    for (String measure : measures) {
      SenseRank unused = senseRank.withMeasure(measure);
    }
    return senseRank;
  }

  public boolean has(Peer peer) {
    return peers.contains(peer);
  }

  public Contender sense(String measure) {
    return Contender.sense(measure).with(measure, parameters);
  }

  /** The embeddings on disk, which are those of the better model. */
  public Embeddings embeddings() {
    return new Embeddings(cache.resolve("minilm"), Encoder::full);
  }
}
