package io.senserank.files;

import java.util.regex.Pattern;
import org.apache.tika.Tika;
import org.apache.tika.mime.MediaType;
import org.apache.tika.mime.MediaTypeRegistry;
import org.apache.tika.mime.MimeTypeException;
import org.apache.tika.mime.MimeTypes;

/** Says what a file is, when it is nothing that the commands read. */
final class FileTypes {
  /** A question may start with a tag too, so other tags count only where they fill their lines. */
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\s*(<\\?xml\\s|<!doctype\\s|<!--|<html[\\s>]|<\\w[^\\t\\n]*>\\s*(\\n\\s*<|\\z)"
              + "|\\{\\\\rtf|%PDF-|%!PS)",
          Pattern.CASE_INSENSITIVE);

  private FileTypes() {}

  static boolean isMarkup(String start) {
    return MARKUP.matcher(start).lookingAt();
  }

  /** Whether a file that starts with these bytes may be text in some encoding. */
  static boolean mayBeText(byte[] start) {
    MediaType type = MediaType.parse(new Tika().detect(start));
    return type.equals(MediaType.OCTET_STREAM)
        || MediaTypeRegistry.getDefaultRegistry().isInstanceOf(type, MediaType.TEXT_PLAIN);
  }

  static IllegalArgumentException refusal(UserFile file, byte[] start) {
    return file.problem(
        "cannot read a file of the type "
            + describe(new Tika().detect(start, "file." + file.extension()))
            + "; give CSV, TSV, JSON Lines, plain lines, .xlsx or Stack Exchange's Posts.xml");
  }

  private static String describe(String type) {
    try {
      String description = MimeTypes.getDefaultMimeTypes().forName(type).getDescription();
      return description.isEmpty() ? type : type + " (" + description + ")";
    } catch (MimeTypeException e) {
      return type;
    }
  }
}
