package io.senserank.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.senserank.Post;
import io.senserank.files.TextFile.Columns;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7\tWhy, oh why?\n8\tIs \"it\" on?\n",
        "id,question\n7,\"Why, oh why?\"\n8,\"Is \"\"it\"\" on?\"\n",
        "\uFEFFID;Question\r\n7;Why, oh why?\r\n;\r\n\r\n8;\"Is \"\"it\"\" on?\"\r\n",
        "Export of Monday\n\nid,text\n7,\"Why, oh why?\"\n8,Is \"it\" on?",
        "Export;;\nText;Id;\nWhy, oh why?;7;\nIs \"it\" on?;8;\n",
        "id;text;votes\n;;-\n7;Why, oh why?;1\n8;Is \"it\" on?;2\nTotal;;3\n",
        "# Exported on Monday\n7\tWhy, oh why?\n8\tIs \"it\" on?\n",
        "Export\t\n\nWhy, oh why?\t7\nIs \"it\" on?\t8\n",
        "Ticket\tAsked\n7\tWhy, oh why?\n8\t\"Is \"\"it\"\" on?\"\n",
        "{\"id\":7,\"text\":\"Why, oh why?\"}\n\n{\"text\":\"Is \\\"it\\\" on?\",\"id\":\"8\"}\n"
      })
  void everyWayOfSavingGivesTheSameEntries(String content) throws IOException {
    assertThat(read("a.txt", content))
        .containsExactly(new Entry("7", "Why, oh why?"), new Entry("8", "Is \"it\" on?"));
  }

  @Test
  void plainLinesKeepTheirCommasAndAreNumbered() throws IOException {
    assertThat(read("a.txt", "Well, why?\n\n# So, how?\n"))
        .containsExactly(new Entry("1", "Well, why?"), new Entry("3", "# So, how?"));
  }

  @Test
  void aTextThatReadsTotalStays() throws IOException {
    assertThat(read("a.csv", "id,text\n1,Why not?\n2,Total\n")).hasSize(2);
    assertThat(read("a.txt", "Why not?\nTotal\n")).hasSize(2);
  }

  @Test
  void idsAloneAreNotTakenForTexts() {
    assertThatThrownBy(() -> read("a.csv", "id,asked\nq1,2024-01-02\nq2,2024-01-03\n"))
        .hasMessageContaining("only ids");
  }

  @Test
  void aLoneQuoteInATsvFileIsText() throws IOException {
    assertThat(read("a.tsv", "1\t\"Why not\n2\tA 5 inch nail, or 5\"\n")).hasSize(2);
  }

  @Test
  void aQuotedCellMaySpanLines() throws IOException {
    assertThat(read("a.csv", "question\n\"Why\nnot?\"\nHow, then?\n"))
        .containsExactly(new Entry("2", "Why\nnot?"), new Entry("4", "How, then?"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,title,body\n1,Why so?,\"It broke.\nTwice.\"\n2,How?,\n",
        "Description;Issue id;Summary\n\"It broke.\r\nTwice.\";1;Why so?\n;2;How?\n",
        "id\tsubject\ttext\n1\tWhy so?\t\"It broke.\nTwice.\"\n2\tHow?\t\n",
        "{\"id\":1,\"body\":\"It broke.\\nTwice.\",\"title\":\"Why so?\"}\n{\"id\":2,\"title\":\"How?\"}",
        """
        \uFEFF<?xml version="1.0" encoding="utf-8"?>
        <!-- ContentLicense: CC BY-SA -->
        <posts>
          <row Id="1" PostTypeId="1" Body="It broke.&#xA;Twice.&#xA;" Title="Why so?" Tags="|a|" />
          <row Id="3" PostTypeId="2" ParentId="1" Body="&lt;p&gt;An answer.&lt;/p&gt;" />
          <row Id="2" PostTypeId="1" AcceptedAnswerId="3" Title="How?" />
        </posts>
        """
      })
  void aBodyIsFoundByItsNameAlsoInAGzippedFile(String content) throws IOException {
    Path gzipped = folder.resolve("posts.gz");
    try (Writer out =
        new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(gzipped)), UTF_8)) {
      out.write(content);
    }
    assertThat(read("posts", content))
        .containsExactly(
            new Entry("1", new Post("Why so?", "It broke.\nTwice.")), new Entry("2", "How?"))
        .isEqualTo(TextFile.read(gzipped));
  }

  @Test
  void columnsAreChosenByNameOrNumber() throws IOException {
    UserFile file = new UserFile(write("a.csv", "id,title,body,notes\n1,Why so?,It broke.,Seen\n"));
    assertThat(TextFile.read(file, new Columns("Body", null, null)))
        .containsExactly(new Entry("1", "It broke."));
    assertThat(TextFile.read(file, new Columns("2", "none", null)))
        .containsExactly(new Entry("1", "Why so?"));
    assertThat(TextFile.read(file, new Columns(null, "notes", null)))
        .containsExactly(new Entry("1", new Post("Why so?", "Seen")));
    assertThatThrownBy(() -> TextFile.read(file, new Columns("9", null, null)))
        .hasMessageContaining("column 9");
  }

  @Test
  void anAmbiguousColumnIsNamedWithTheOptionThatChoosesIt() {
    assertThatThrownBy(() -> read("a.csv", "id,title,question\n1,Why so?,How so?\n"))
        .hasMessageContainingAll("a.csv", "title", "question", "--text-column");
    assertThatThrownBy(() -> read("a.csv", "title,body,description\nWhy so?,It broke.,Badly.\n"))
        .hasMessageContainingAll("body", "description", "--body-column");
  }

  @Test
  void aWorkbookIsReadLikeATable() throws IOException {
    Path file = folder.resolve("posts.xlsx");
    writeWorkbook(file, "Export");
    assertThat(TextFile.read(file))
        .containsExactly(
            new Entry("1000", new Post("Why so?", "It broke.")), new Entry("8", "How?"));

    writeWorkbook(file, "January", "February");
    assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining("[January, February]");

    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 500));
    assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining("cut short");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.xml  | <?xml version="1.0"?>\\n<users>\\n<row Id="1"/>\\n</users> | application/xml
          a.xml  | <feed>\\n  <entry>Why?</entry>\\n</feed>                   | application/xml
          a.csv  | <!DOCTYPE html>\\n<html><body>Sign in</body></html>        | text/html
          a.txt  | {\\\\rtf1\\\\ansi Why?}                                    | application/rtf
          a.pdf  | %PDF-1.4\\n1 0 obj                                         | application/pdf
          a.png  | \\211PNG\\r\\n\\32\\n\\0\\0\\0\\rIHDR                      | image/png
          a.7z   | 7z\\274\\257\\47\\34\\0\\4                                 | 7z
          a.xls  | \\320\\317\\21\\340\\241\\261\\32\\341\\0\\0               | ms-excel
          a.gz   | \\37\\213\\10\\0\\0\\0\\0\\0\\0\\0                         | cut short
          a.xml  | <posts>\\n<row Id="1" Title="Why?"/>\\n<row Id="2" Ti      | line 3: not valid XML
          """)
  void anotherKindOfFileIsRefusedAsWhatItIs(String name, String bytes, String named)
      throws IOException {
    Path file = Files.writeString(folder.resolve(name), bytes.translateEscapes(), ISO_8859_1);
    assertThatThrownBy(() -> TextFile.read(file)).hasMessageContainingAll(name, named);
  }

  @ParameterizedTest
  @CsvSource({"a.zip, application/zip", "a.docx, wordprocessingml"})
  void anArchiveThatIsNoWorkbookIsRefusedAsWhatItIs(String name, String type) throws IOException {
    Path file = folder.resolve(name);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      zip.putNextEntry(new ZipEntry("questions.csv"));
    }
    assertThatThrownBy(() -> TextFile.read(file)).hasMessageContaining(type);
  }

  @Test
  void aQuestionThatStartsWithATagIsText() throws IOException {
    assertThat(read("a.txt", "<iframe></iframe> stays blank\n<br> or <br/>\n")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text\n1,a b\n2,c, d\n3,e f\n",
        "id,text\n1,a b\n1,c d\n",
        "id,text\n1,a b\n,c d\n",
        "id,text\n1,a b\n2,\"c d\n3,e f\n4,g h\n",
        "{\"text\":\"a\"}\n\n{\"text\":}\n"
      })
  void aBrokenRowIsNamedByItsLine(String content) {
    assertThatThrownBy(() -> read("a.csv", content)).hasMessageContaining("a.csv, line 3: ");
  }

  @Test
  void otherEncodingsAreReadWhenMarkedOrNamed() throws IOException {
    Path marked = Files.writeString(folder.resolve("marked"), "¿Qué tal?", UTF_16);
    Path latin = Files.writeString(folder.resolve("latin"), "Hola\n¿Qué tal?", ISO_8859_1);
    assertThat(TextFile.read(marked)).containsExactly(new Entry("1", "¿Qué tal?"));
    assertThatThrownBy(() -> TextFile.read(latin)).hasMessageContainingAll("line 2", "--encoding");
    assertThat(TextFile.read(new UserFile(latin, ISO_8859_1), Columns.AUTOMATIC))
        .contains(new Entry("2", "¿Qué tal?"));
  }

  private static void writeWorkbook(Path file, String... sheets) throws IOException {
    try (OutputStream out = Files.newOutputStream(file);
        org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(out, "test", null)) {
      book.newWorksheet("Empty");
      for (String name : sheets) {
        Worksheet sheet = book.newWorksheet(name);
        sheet.value(0, 0, "Open tickets");
        sheet.value(2, 0, "ID");
        sheet.value(2, 1, "Title");
        sheet.value(2, 2, "Body");
        sheet.value(3, 0, 1000.0);
        sheet.value(3, 1, "Why so?");
        sheet.value(3, 2, "It broke.");
        sheet.value(5, 0, 8);
        sheet.value(5, 1, "How?");
      }
    }
  }

  private List<Entry> read(String name, String content) throws IOException {
    return TextFile.read(write(name, content));
  }

  private Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }
}
