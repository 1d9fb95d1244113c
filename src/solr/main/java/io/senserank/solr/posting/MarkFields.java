package io.senserank.solr.posting;

import static org.apache.solr.common.params.CommonParams.VERSION_FIELD;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.LongValueFieldType;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;

/** The fields that hold a post's age, its mark and a moderator's decisions. */
public final class MarkFields {
  /** The id of the post's original. */
  public static final String DUPLICATE_OF = "duplicate_of";

  /** The score of the check's mark. A moderator's mark has none. */
  public static final String DUPLICATE_SCORE = "duplicate_score";

  /** The ids of the posts that a moderator has found to be no duplicates of this one. */
  public static final String NOT_DUPLICATE_OF = "not_duplicate_of";

  /** When the post was first added, which tells an original from its copies. */
  public static final String FIRST_POSTED = "first_posted";

  private MarkFields() {}

  /** Throws {@link IllegalArgumentException} if the schema lacks one, or has it wrong. */
  public static void check(IndexSchema schema, boolean needsNotDuplicateOf) {
    require(schema.getUniqueKeyField() != null, "a uniqueKey");
    requireSingle(schema, DUPLICATE_OF, "string", StrField.class);
    requireSingle(schema, DUPLICATE_SCORE, "pfloat", Object.class);
    requireSingle(schema, FIRST_POSTED, "plong", LongValueFieldType.class);
    require(
        hasNotDuplicateOf(schema)
            || !(needsNotDuplicateOf || schema.hasExplicitField(NOT_DUPLICATE_OF)),
        "an indexed, stored, many-valued field '" + NOT_DUPLICATE_OF + "' of type string");
  }

  /** The check also runs on a schema without this field. */
  static boolean hasNotDuplicateOf(IndexSchema schema) {
    SchemaField field = schema.getFieldOrNull(NOT_DUPLICATE_OF);
    return field != null
        && field.multiValued()
        && field.indexed()
        && (field.stored() || field.hasDocValues())
        && field.getType() instanceof StrField;
  }

  /** The names of those that the schema has, with the unique key and the version. */
  static List<String> namesIn(IndexSchema schema) {
    String key = schema.getUniqueKeyField().getName();
    List<String> names =
        new ArrayList<>(List.of(key, VERSION_FIELD, FIRST_POSTED, DUPLICATE_OF, DUPLICATE_SCORE));
    if (hasNotDuplicateOf(schema)) {
      names.add(NOT_DUPLICATE_OF);
    }
    return names;
  }

  static SchemaField requireSingle(
      IndexSchema schema, String name, String typeName, Class<?>... types) {
    SchemaField field = schema.getFieldOrNull(name);
    require(
        field != null
            && !field.multiValued()
            && (field.stored() || field.hasDocValues())
            && Stream.of(types).anyMatch(type -> type.isInstance(field.getType())),
        "a stored, single-valued field '" + name + "' of type " + typeName);
    return field;
  }

  static void require(boolean met, String need) {
    if (!met) {
      throw new IllegalArgumentException("the duplicate check needs " + need + " in the schema");
    }
  }
}
