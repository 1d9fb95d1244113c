package io.senserank.cli.serve;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.senserank.Post;
import io.senserank.cli.options.ColumnOptions;
import io.senserank.files.Entry;
import io.senserank.files.SolrCollection;
import io.senserank.files.TextFile;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.search.index.Limits;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.solr.client.solrj.SolrServerException;

/** The posts that {@code serve} adds to its index. */
record DataFile(TextFile posts) {
  static final DataFile NONE = new DataFile(new TextFile(List.of(), true));

  /** Reads the file, and refuses what Solr would refuse halfway through it. */
  static DataFile read(Path file, ColumnOptions columns) throws IOException {
    TextFile posts = columns.read(file, List.of());
    for (Entry entry : posts.entries()) {
      Limits.checkText(file + ": the text of " + entry.id(), entry.post().title());
      Limits.checkText(file + ": the body of " + entry.id(), entry.post().body());
    }
    return new DataFile(posts);
  }

  /**
   * Indexes the posts, and says how many.
   *
   * @param hasBodies whether the core has a field for bodies; if not, each joins its title
   */
  String addTo(LocalSolr solr, String core, boolean hasBodies)
      throws IOException, SolrServerException {
    List<Entry> all =
        hasBodies
            ? posts.entries()
            : Lists.transform(posts.entries(), entry -> new Entry(entry.id(), entry.text()));
    List<Entry> added = posts.hasIds() ? all : numberedAfter(indexed(solr, core), all);
    Indexer.index(solr.client(core), added);
    int known = all.size() - added.size();
    return String.format(Locale.ROOT, "Indexed %,d questions", added.size())
        + (known == 0 ? "." : String.format(Locale.ROOT, "; %,d were there already.", known));
  }

  /** With those that a killed server left in its update log. */
  private static List<Entry> indexed(LocalSolr solr, String core)
      throws IOException, SolrServerException {
    solr.client(core).commit();
    try (SolrCollection collection = new SolrCollection(solr.url(), core, null)) {
      return collection.posts(Indexer.QUESTION, Indexer.BODY, List.of());
    }
  }

  /**
   * Line numbers would overwrite an earlier file's posts, so they count on from the highest number
   * in the index. Posts that it has are left out, so that a file can be given at every start.
   */
  private static List<Entry> numberedAfter(List<Entry> indexed, List<Entry> byLine) {
    Multiset<Post> known = HashMultiset.create(Lists.transform(indexed, Entry::post));
    BigInteger highest =
        indexed.stream()
            .map(Entry::id)
            .filter(id -> id.matches("\\d+"))
            .map(BigInteger::new)
            .reduce(BigInteger.ZERO, BigInteger::max);
    List<Entry> added = new ArrayList<>();
    for (Entry entry : byLine) {
      if (!known.remove(entry.post())) {
        added.add(new Entry(highest.add(new BigInteger(entry.id())).toString(), entry.post()));
      }
    }
    return added;
  }
}
