package io.senserank.search.index;

import io.senserank.text.token.StoredPost;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.ReaderUtil;
import org.apache.lucene.util.BytesRef;

/** Reads documents as posts. Quickest in rising order of documents. Not thread-safe. */
public final class PostReader {
  private static final TextSource.Reader NOTHING = doc -> List.of();

  private final List<LeafReaderContext> segments;
  private final FieldQuery field;
  private TextSource.Reader titles = NOTHING;
  private TextSource.Reader bodies = NOTHING;
  private int segmentStart;
  private int segmentEnd;
  private int previousDoc;

  /** Reads the fields that the query names. */
  public PostReader(IndexReader reader, FieldQuery field) {
    segments = reader.leaves();
    this.field = field;
  }

  /**
   * A post for each of the document's titles, with all values of its body; none if it has no word.
   * The next call may overwrite their bytes.
   */
  public List<StoredPost> read(int doc) throws IOException {
    int inSegment = seek(doc);
    List<BytesRef> values = bodies.values(inSegment);
    BytesRef body =
        values.size() == 1
            ? values.get(0)
            : values.isEmpty() ? new BytesRef() : StoredPost.join(values);
    List<StoredPost> posts = new ArrayList<>(1);
    for (BytesRef title : titles.values(inSegment)) {
      if (title.length > 0) {
        posts.add(new StoredPost(title, body));
      }
    }
    if (posts.isEmpty() && body.length > 0) {
      posts.add(new StoredPost(new BytesRef(), body));
    }
    return posts;
  }

  /** What scoring these posts would cost, in the units of {@link Limits#WORK}. */
  public long work(List<StoredPost> posts) {
    long work = 0;
    for (StoredPost post : posts) {
      work += Limits.work(field.comparison(), field.query().length(), post.length());
    }
    return work;
  }

  private int seek(int doc) throws IOException {
    if (doc <= previousDoc || doc >= segmentEnd) {
      LeafReaderContext segment = segments.get(ReaderUtil.subIndex(doc, segments));
      segmentStart = segment.docBase;
      segmentEnd = segmentStart + segment.reader().maxDoc();
      titles = field.source().open(segment.reader(), field.field());
      FieldQuery.Body body = field.body();
      bodies = body == null ? NOTHING : body.source().open(segment.reader(), body.field());
    }
    previousDoc = doc;
    return doc - segmentStart;
  }
}
