package io.senserank.cli.train;

import io.senserank.eval.tune.Calibration.CutOff;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Draws precision and recall against the cut-off, in plain text. */
final class CalibrationDrawing {
  private static final int ROWS = 20;
  private static final int COLUMNS = 50;

  private CalibrationDrawing() {}

  /** A row for every twentieth, and one for the recommended cut-off. */
  static String table(List<CutOff> cutOffs, Optional<CutOff> recommended) {
    StringBuilder table = new StringBuilder("cut-off   flagged  precision  recall\n");
    for (CutOff cutOff : cutOffs) {
      boolean chosen = recommended.equals(Optional.of(cutOff));
      if (chosen || hundredths(cutOff) % 5 == 0) {
        table.append(
            String.format(
                Locale.ROOT,
                "%7.2f %9d %10s %7.3f%s\n",
                cutOff.threshold(),
                cutOff.flagged(),
                cutOff.flagged() == 0
                    ? "-"
                    : String.format(Locale.ROOT, "%.3f", cutOff.precision()),
                cutOff.recall(),
                chosen ? "  <- recommended" : ""));
      }
    }
    return table.toString();
  }

  static String plot(List<CutOff> cutOffs) {
    StringBuilder plot = new StringBuilder("      P precision, r recall, * both\n");
    for (int row = ROWS; row >= 0; row--) {
      StringBuilder line = new StringBuilder(" ".repeat(COLUMNS + 1));
      for (CutOff cutOff : cutOffs) {
        if (hundredths(cutOff) * COLUMNS % 100 == 0) {
          line.setCharAt(hundredths(cutOff) * COLUMNS / 100, mark(cutOff, row));
        }
      }
      String label = row % 4 == 0 ? String.format(Locale.ROOT, "%.1f", (double) row / ROWS) : "";
      plot.append("%3s |%s".formatted(label, line).stripTrailing()).append('\n');
    }
    plot.append("     ").append("+---------".repeat(5)).append("+\n");
    return plot.append("     0        0.2       0.4       0.6       0.8        1  cut-off\n")
        .toString();
  }

  private static char mark(CutOff cutOff, int row) {
    boolean precision = cutOff.flagged() > 0 && Math.round(cutOff.precision() * ROWS) == row;
    boolean recall = Math.round(cutOff.recall() * ROWS) == row;
    if (precision) {
      return recall ? '*' : 'P';
    }
    return recall ? 'r' : ' ';
  }

  private static int hundredths(CutOff cutOff) {
    return (int) Math.round(cutOff.threshold() * 100);
  }
}
