package io.senserank.files;

import java.util.List;

/** The cells of one record, and the line on which it starts. */
record Row(long line, List<String> cells) {
  String cell(int column) {
    return column < cells.size() ? cells.get(column) : "";
  }

  long filledCells() {
    return cells.stream().filter(cell -> !cell.isEmpty()).count();
  }
}
