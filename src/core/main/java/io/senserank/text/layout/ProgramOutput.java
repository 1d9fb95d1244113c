package io.senserank.text.layout;

import io.senserank.text.layout.Lines.Line;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks stack frames and error messages, and the code and logs that were pasted without markup. */
final class ProgramOutput {
  private static final Pattern FRAME =
      Pattern.compile(
          String.join(
              "|",
              "at (?:new |async )?[\\w$<>./\\\\`+-]++(?: ?\\(|:\\d)", // Java, JavaScript, .NET,
              // Rust
              "\\.\\.\\. \\d+ (?:more|common frames)",
              "(?<python>File \"[^\"]++\", line \\d)",
              "Traceback \\(most recent|stack backtrace:",
              "#?\\d++:?\\s++(?:\\S++\\s++)?0x\\p{XDigit}{6}", // gdb, lldb, Rust
              "\\d++:\\s++[\\w<]++(?:::| as )",
              "#\\d++ ++(?:/|pc )", // PHP, Android
              "from [^\\s:]++:\\d++:in ", // Ruby
              "/[^\\s:]++:\\d++ \\+0x")); // Go

  private static final Pattern ERROR =
      Pattern.compile(
          String.join(
              "|",
              "(?:Caused by: |Uncaught |Unhandled exception. )?[\\w.$]++"
                  + "(?:(?<=\\wException)|(?<=\\wError))(?: ?:|$)",
              "Exception in thread|thread '[^']*+' (?:panicked|has overflowed)",
              "(?:[^\\s:]++:\\d[\\d: ]*+)?(?i:(?:fatal )?error|fatal|panic)(?:\\[\\w++\\]| \\w?\\w?\\d++)?:"));

  private static final Pattern LOG =
      Pattern.compile(
          "\\[?(?:(?:\\d{2,4}[-/]\\d\\d(?:[-/]\\d\\d)?[ T])?\\d\\d:\\d\\d:\\d\\d"
              + "|(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL)[\\] ])|\\$ [\\w./]|[VDIWE]/\\w++ ?[(:]");

  private ProgramOutput() {}

  static void mark(Lines lines) {
    Matcher frame = lines.matcher(FRAME);
    Matcher error = lines.matcher(ERROR);
    Matcher log = lines.matcher(LOG);
    // Python prints each frame's source on the next line, further in.
    int sourceIndent = Integer.MAX_VALUE;
    for (Line line : lines.all()) {
      boolean isSource = line.indent() > sourceIndent;
      sourceIndent = Integer.MAX_VALUE;
      if (Lines.opens(line, frame)) {
        lines.mark(line, PartKind.TRACE);
        sourceIndent = frame.start("python") < 0 ? sourceIndent : line.indent();
      } else if (isSource) {
        lines.mark(line, PartKind.TRACE);
      } else if (Lines.opens(line, error) && !endsWithColon(line, error, lines)) {
        lines.mark(line, PartKind.ERROR);
      } else if (lines.kind(line) == PartKind.PROSE
          && (isStatement(line, lines) || Lines.opens(line, log))) {
        lines.mark(line, PartKind.CODE);
      }
    }
  }

  /** "Error:" alone is a form's label. */
  private static boolean endsWithColon(Line line, Matcher error, Lines lines) {
    return lines.last(line) == ':' && error.end() == line.end() && line.end() - line.start() < 8;
  }

  private static boolean isStatement(Line line, Lines lines) {
    char last = lines.last(line);
    if (last != ';' && last != '{') {
      return false;
    }
    String text = lines.layout().text().substring(line.start(), line.end());
    return last == '{' || text.indexOf('(') >= 0 || text.indexOf('=') >= 0;
  }
}
