package io.senserank.files;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Splitter;
import com.google.common.base.Throwables;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import com.univocity.parsers.common.TextParsingException;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A way to cut lines into rows and cells. Rows with nothing in them are left out.
 *
 * @param quoted whether a cell in quotes may hold separators and line breaks
 */
record Delimited(char separator, boolean quoted) {
  private static final int SAMPLE_LINES = 2000;
  private static final int MAX_COLUMNS = 100_000;

  /**
   * Follows the last line. No text holds this half of a surrogate pair at its end, so a cell ends
   * with it only inside an open quote.
   */
  private static final String END = "\uD800";

  /** The way that gives most of these lines the same number of columns, if any gives several. */
  static Optional<Delimited> detect(List<String> lines) {
    List<String> sample = lines.subList(0, Math.min(lines.size(), SAMPLE_LINES));
    // Commas are common inside sentences, so of equally good separators the rarer one wins.
    return Stream.of(tabs(lines), quoted(';'), quoted('|'), quoted(','))
        .map(way -> Map.entry(way, way.rows(sample)))
        .filter(candidate -> usualWidth(candidate.getValue()) > 1)
        .max(comparingLong(candidate -> rowsOfUsualWidth(candidate.getValue())))
        .map(Map.Entry::getKey);
  }

  static Delimited quoted(char separator) {
    return new Delimited(separator, true);
  }

  /** Most TSV files have no quoting, and there a lone quote must not swallow the next lines. */
  private static Delimited tabs(List<String> lines) {
    long widths =
        lines.stream()
            .filter(line -> !line.isBlank())
            .mapToInt(line -> StringUtils.countMatches(line, '\t'))
            .distinct()
            .limit(2)
            .count();
    return new Delimited('\t', /* quoted= */ widths > 1);
  }

  List<Row> rows(List<String> lines) {
    return Lists.newArrayList(rows(lines.iterator()));
  }

  Iterator<Row> rows(Iterator<String> lines) {
    return quoted ? withoutEmpty(parse(lines)) : byLine(lines, this::split);
  }

  /** Each line as a row of one cell. */
  static Iterator<Row> wholeLines(Iterator<String> lines) {
    return byLine(lines, line -> List.of(line.strip()));
  }

  /** Whether a quote opens in the row and runs to the end of the file. */
  static boolean hasOpenQuote(Row row) {
    return row.cell(row.cells().size() - 1).endsWith(END);
  }

  /** The commonest number of cells; the greater in a tie. */
  static int usualWidth(List<Row> rows) {
    return rows.stream()
        .collect(groupingBy(row -> row.cells().size(), counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElse(0);
  }

  private static long rowsOfUsualWidth(List<Row> rows) {
    int width = usualWidth(rows);
    return rows.stream().filter(row -> row.cells().size() == width).count();
  }

  private static Iterator<Row> byLine(
      Iterator<String> lines, Function<String, List<String>> cells) {
    return withoutEmpty(
        Streams.mapWithIndex(Streams.stream(lines), (line, i) -> new Row(i + 1, cells.apply(line)))
            .iterator());
  }

  private List<String> split(String line) {
    return Splitter.on(separator)
        .trimResults()
        .splitToStream(line)
        .map(Delimited::unquote)
        .toList();
  }

  private static String unquote(String cell) {
    if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
      return cell;
    }
    String inner = cell.substring(1, cell.length() - 1);
    return inner.replace("\"\"", "").contains("\"") ? cell : inner.replace("\"\"", "\"").strip();
  }

  private Iterator<Row> parse(Iterator<String> lines) {
    CsvParser parser = new CsvParser(settings());
    return new AbstractIterator<>() {
      private long line = 1;

      @Override
      protected @Nullable Row computeNext() {
        String[] cells = nextCells();
        if (cells == null || END.equals(cells[0])) {
          return endOfData();
        }
        Row row = new Row(line, Arrays.stream(cells).map(StringUtils::stripToEmpty).toList());
        line += 1 + Arrays.stream(cells).mapToInt(c -> StringUtils.countMatches(c, '\n')).sum();
        return row;
      }

      private String @Nullable [] nextCells() {
        try {
          if (line == 1) {
            parser.beginParsing(UserFile.joined(Iterators.concat(lines, Iterators.forArray(END))));
          }
          return parser.parseNext();
        } catch (TextParsingException | IllegalStateException e) {
          // The parser wraps the complaints of the reader, which name the file and the line.
          Throwables.getCausalChain(e).stream()
              .filter(IllegalArgumentException.class::isInstance)
              .forEach(Throwables::throwIfUnchecked);
          throw e;
        }
      }
    };
  }

  private CsvParserSettings settings() {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(separator);
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.setSkipEmptyLines(false);
    settings.setReadInputOnSeparateThread(false);
    settings.setMaxCharsPerColumn(-1);
    settings.setMaxColumns(MAX_COLUMNS);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setUnescapedQuoteHandling(UnescapedQuoteHandling.STOP_AT_DELIMITER);
    return settings;
  }

  private static Iterator<Row> withoutEmpty(Iterator<Row> rows) {
    return Iterators.filter(rows, row -> row.usedWidth() > 0);
  }
}
