package io.senserank.solr.field;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;

/** Tells whether a client could fetch a field's text, and so may see its words in a reason. */
public final class ReadableFields {
  private ReadableFields() {}

  /** Whether Solr returns the field, or else each field that is copied into it. */
  public static boolean includes(IndexSchema schema, String name) {
    if (isReturned(schema.getField(name))) {
      return true;
    }
    List<String> sources = schema.getCopySources(name);
    return !sources.isEmpty()
        && sources.stream().allMatch(source -> allReturned(schema, source, name));
  }

  private static boolean allReturned(IndexSchema schema, String source, String copy) {
    if (!source.contains("*")) {
      return isReturned(schema.getField(source));
    }
    Stream<SchemaField> declared =
        schema.getFields().values().stream().filter(field -> !field.getName().equals(copy));
    return Stream.concat(declared, Arrays.stream(schema.getDynamicFieldPrototypes()))
        .filter(field -> overlap(source, field.getName()))
        .allMatch(ReadableFields::isReturned);
  }

  /** Whether one of two names covers the other; each may start or end with a wildcard. */
  private static boolean overlap(String first, String second) {
    return covers(first, second) || covers(second, first);
  }

  private static boolean covers(String pattern, String name) {
    String fixed = pattern.replace("*", "");
    return (pattern.startsWith("*") && name.endsWith(fixed))
        || (pattern.endsWith("*") && name.startsWith(fixed));
  }

  private static boolean isReturned(SchemaField field) {
    return field.stored() || (field.hasDocValues() && field.useDocValuesAsStored());
  }
}
