package io.senserank.search.rank;

import io.senserank.search.index.FieldQuery;
import io.senserank.search.index.Limits;
import io.senserank.search.index.PostReader;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.IndexReader;

/** Refuses a search that would pass {@link Limits#WORK}, long before it has done that work. */
final class WorkBudget {
  /** Below this work the budget is not worth a pass of its own over the candidates. */
  private static final long SLIGHT_WORK = Limits.WORK / 200;

  private final IndexReader index;
  private final List<FieldQuery> fields;
  private final int[] candidates;
  private boolean checked;

  WorkBudget(IndexReader index, List<FieldQuery> fields, int[] candidates) {
    this.index = index;
    this.fields = fields;
    this.candidates = candidates;
  }

  /** Takes the work that has been done so far. */
  void check(long done) throws IOException {
    if (checked || done <= SLIGHT_WORK) {
      return;
    }
    checked = true;
    long work = 0;
    for (FieldQuery field : fields) {
      PostReader reader = new PostReader(index, field);
      for (int doc : Arrays.stream(candidates).sorted().toArray()) {
        work += reader.work(reader.read(doc));
        Limits.checkWork(work);
      }
    }
  }
}
