package io.senserank.eval;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Table;
import com.google.common.collect.Tables;
import com.google.errorprone.annotations.FormatMethod;
import com.google.errorprone.annotations.FormatString;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** A Markdown table, whose rows and columns keep the order in which they were first named. */
public final class ResultTable {
  private final String title;
  private final Set<String> columns = new LinkedHashSet<>();
  private final Table<String, String, Object> cells =
      Tables.newCustomTable(new LinkedHashMap<>(), LinkedHashMap::new);

  public ResultTable(String title) {
    this.title = title;
  }

  public static String format(double value) {
    return Double.isNaN(value) ? "–" : String.format(Locale.ROOT, "%.3f", value);
  }

  /** Sets a cell. A {@code Double} is shown with three decimals. */
  public void put(String row, String column, Object value) {
    columns.add(column);
    cells.put(row, column, value);
  }

  @FormatMethod
  public void putFormatted(
      String row, String column, @FormatString String format, Object... values) {
    put(row, column, String.format(Locale.ROOT, format, values));
  }

  /** Adds the mean of each row that has a number in every column, if there are several. */
  public ResultTable withMeans() {
    int width = columns.size();
    for (String row : List.copyOf(cells.rowKeySet())) {
      if (width > 1 && cells.row(row).size() == width) {
        double sum = cells.row(row).values().stream().mapToDouble(Double.class::cast).sum();
        put(row, "mean", sum / width);
      }
    }
    return this;
  }

  /** Prints the table, unless it is empty. */
  public void print(PrintWriter out) {
    if (cells.isEmpty()) {
      return;
    }
    List<List<String>> lines = new ArrayList<>();
    lines.add(line("", List.copyOf(columns)));
    for (String row : cells.rowKeySet()) {
      lines.add(line(row, columns.stream().map(column -> text(row, column)).toList()));
    }
    int[] widths =
        IntStream.rangeClosed(0, columns.size())
            .map(i -> lines.stream().mapToInt(line -> line.get(i).length()).max().orElse(0))
            .toArray();
    lines.add(1, IntStream.of(widths).mapToObj("-"::repeat).toList());
    out.printf("### %s%n%n", title);
    for (List<String> line : lines) {
      out.println(
          IntStream.range(0, widths.length)
              .mapToObj(i -> StringUtils.rightPad(line.get(i), widths[i]))
              .collect(joining(" | ", "| ", " |")));
    }
    out.println();
    out.flush();
  }

  private String text(String row, String column) {
    Object value = cells.get(row, column);
    return value instanceof Double number ? format(number) : Objects.toString(value, "");
  }

  private static List<String> line(String first, List<String> rest) {
    List<String> line = new ArrayList<>(rest);
    line.add(0, first);
    return line;
  }
}
