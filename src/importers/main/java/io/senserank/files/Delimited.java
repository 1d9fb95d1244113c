package io.senserank.files;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.base.Splitter;
import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import com.univocity.parsers.csv.UnescapedQuoteHandling;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Cuts a text into rows and cells. Rows with nothing in them are left out. */
final class Delimited {
  private static final int SAMPLE_CHARACTERS = 200_000;
  private static final int MAX_COLUMNS = 100_000;

  private Delimited() {}

  /** The separator that gives most rows the same number of columns, if any gives several. */
  static Optional<Character> separator(String text) {
    String sample = StringUtils.left(text, SAMPLE_CHARACTERS);
    // Commas are common inside sentences, so of equally good separators the rarer one wins.
    return Stream.of('\t', ';', '|', ',')
        .map(separator -> Map.entry(separator, split(sample, separator)))
        .filter(candidate -> usualWidth(candidate.getValue()) > 1)
        .max(comparingLong(candidate -> rowsOfUsualWidth(candidate.getValue())))
        .map(Map.Entry::getKey);
  }

  static List<Row> split(String text, char separator) {
    if (separator == '\t') {
      // Most TSV files have no quoting, and there a lone quote must not swallow the next lines.
      List<Row> rows = byLine(text, Delimited::tabSeparatedCells);
      if (usualWidth(rows) > 1 && rowsOfUsualWidth(rows) == rows.size()) {
        return rows;
      }
    }
    return quoted(text, separator);
  }

  /** Each line as a row of one cell. */
  static List<Row> lines(String text) {
    return byLine(text, line -> List.of(line.strip()));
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

  private static List<Row> byLine(String text, Function<String, List<String>> cells) {
    List<Row> rows = new ArrayList<>();
    long number = 1;
    for (String line : Splitter.on('\n').split(text)) {
      addUnlessEmpty(new Row(number++, cells.apply(line)), rows);
    }
    return rows;
  }

  private static List<String> tabSeparatedCells(String line) {
    return Splitter.on('\t').trimResults().splitToStream(line).map(Delimited::unquote).toList();
  }

  private static String unquote(String cell) {
    if (cell.length() < 2 || !cell.startsWith("\"") || !cell.endsWith("\"")) {
      return cell;
    }
    String inner = cell.substring(1, cell.length() - 1);
    return inner.replace("\"\"", "").contains("\"") ? cell : inner.replace("\"\"", "\"").strip();
  }

  private static List<Row> quoted(String text, char separator) {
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
    List<Row> rows = new ArrayList<>();
    long line = 1;
    for (String[] cells : new CsvParser(settings).iterate(new StringReader(text))) {
      addUnlessEmpty(
          new Row(line, Arrays.stream(cells).map(StringUtils::stripToEmpty).toList()), rows);
      line += 1 + Arrays.stream(cells).mapToInt(c -> StringUtils.countMatches(c, '\n')).sum();
    }
    return rows;
  }

  private static void addUnlessEmpty(Row row, List<Row> rows) {
    if (row.filledCells() > 0) {
      rows.add(row);
    }
  }
}
