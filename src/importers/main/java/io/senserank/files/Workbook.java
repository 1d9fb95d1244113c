package io.senserank.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads the rows of an {@code .xlsx} workbook's one visible sheet with data. */
final class Workbook {
  private static final int ZIP_SIGNATURE_BYTES = 4;

  private Workbook() {}

  /** Whether the bytes start a ZIP archive, as those of a workbook do. */
  static boolean recognises(byte[] start) {
    return start.length >= ZIP_SIGNATURE_BYTES && ReadableWorkbook.isOOXMLZipHeader(start);
  }

  static List<Row> rows(UserFile file, InputStream in) {
    byte[] start = file.firstBytes(in);
    Map<String, List<Row>> sheets = new LinkedHashMap<>();
    try (ReadableWorkbook workbook = new ReadableWorkbook(in)) {
      if (workbook.getSheet(0).isEmpty()) {
        throw FileTypes.refusal(file, start);
      }
      for (Sheet sheet : workbook.getSheets().toList()) {
        if (sheet.getVisibility() == SheetVisibility.VISIBLE) {
          sheets.put(sheet.getName(), rows(sheet));
        }
      }
    } catch (IOException | ExcelReaderException e) {
      throw file.extension().equals("xlsx")
          ? file.problem("the workbook is damaged or cut short")
          : FileTypes.refusal(file, start);
    }
    sheets.values().removeIf(List::isEmpty);
    if (sheets.size() > 1) {
      throw file.problem(
          "the sheets " + sheets.keySet() + " all hold data; hide or remove all but one");
    }
    return sheets.values().stream().findFirst().orElse(List.of());
  }

  /** A sheet stores no empty cells at a row's end, so they are added. */
  private static List<Row> rows(Sheet sheet) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (org.dhatim.fastexcel.reader.Row row : sheet.read()) {
      rows.add(new Row(row.getRowNum(), row.stream().map(Workbook::text).toList()));
    }
    int width = rows.stream().mapToInt(Row::usedWidth).max().orElse(0);
    return rows.stream()
        .filter(row -> row.usedWidth() > 0)
        .map(row -> new Row(row.line(), IntStream.range(0, width).mapToObj(row::cell).toList()))
        .toList();
  }

  private static String text(@Nullable Cell cell) {
    if (cell == null) {
      return "";
    }
    // The id 1000 may be stored as 1000.0 or 1E3, and Excel stores a carriage return as _x000D_.
    return cell.getType() == CellType.NUMBER
        ? cell.asNumber().stripTrailingZeros().toPlainString()
        : cell.getText().replace("_x000D_", "").strip();
  }
}
