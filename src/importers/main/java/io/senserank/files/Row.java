package io.senserank.files;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** The cells of one record, and the line on which it starts. */
record Row(long line, List<String> cells) {
  /** A record whose values have names, as in JSON. Its new names are added to {@code header}. */
  static Row ofNamed(long line, Map<String, String> values, Set<String> header) {
    header.addAll(values.keySet());
    return new Row(line, header.stream().map(name -> values.getOrDefault(name, "")).toList());
  }

  /** The cell, or the empty string if the row has no such column. */
  String cell(int column) {
    return column >= 0 && column < cells.size() ? cells.get(column) : "";
  }

  long filledCells() {
    return cells.stream().filter(cell -> !cell.isEmpty()).count();
  }

  /** The number of cells without the empty ones at the end, with which spreadsheets pad rows. */
  int usedWidth() {
    int width = cells.size();
    while (width > 0 && cells.get(width - 1).isEmpty()) {
      width--;
    }
    return width;
  }
}
