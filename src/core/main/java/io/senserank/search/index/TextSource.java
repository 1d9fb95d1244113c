package io.senserank.search.index;

import io.senserank.text.token.StoredText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DocValues;
import org.apache.lucene.index.DocValuesType;
import org.apache.lucene.index.FieldInfo;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.BytesRefBuilder;

/** Where a field's texts are read from, in the form of {@link StoredText}. */
public interface TextSource {
  /** The doc values of {@link SenseFields}. */
  TextSource DOC_VALUES = TextSource::ofDocValues;

  /** Reads one segment, in rising order of documents. */
  interface Reader {
    /** The document's values, which the caller must not change and the next call may overwrite. */
    List<BytesRef> values(int doc) throws IOException;
  }

  /** A reader of the field in a segment. */
  Reader open(LeafReader segment, String field) throws IOException;

  private static Reader ofDocValues(LeafReader segment, String field) throws IOException {
    FieldInfo info = segment.getFieldInfos().fieldInfo(field);
    if (info != null && info.getDocValuesType() == DocValuesType.NONE) {
      throw new IllegalArgumentException(
          "the field '"
              + field
              + "' has documents that were indexed as another type: reindex them");
    }
    return info != null && info.getDocValuesType() == DocValuesType.SORTED_SET
        ? ofEntries(DocValues.getSortedSet(segment, field))
        : ofBinary(DocValues.getBinary(segment, field));
  }

  private static Reader ofBinary(BinaryDocValues values) {
    List<BytesRef> one = Arrays.asList(new BytesRef());
    return doc -> {
      if (!values.advanceExact(doc)) {
        return List.of();
      }
      one.set(0, values.binaryValue());
      return one;
    };
  }

  private static Reader ofEntries(SortedSetDocValues entries) {
    return doc -> {
      List<BytesRefBuilder> values = new ArrayList<>();
      for (int left = entries.advanceExact(doc) ? entries.docValueCount() : 0; left > 0; left--) {
        BytesRef entry = entries.lookupOrd(entries.nextOrd());
        if (entry.length > 0) {
          if (SenseFields.opensValue(entry)) {
            values.add(new BytesRefBuilder());
          }
          int header = SenseFields.ENTRY_HEADER;
          values
              .get(values.size() - 1)
              .append(entry.bytes, entry.offset + header, entry.length - header);
        }
      }
      return values.stream().map(BytesRefBuilder::get).toList();
    };
  }
}
