package io.senserank.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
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

  @Test
  void anAmbiguousColumnIsNamedWithTheOptionThatChoosesIt() throws IOException {
    UserFile file = new UserFile(write("a.csv", "id,title,body\n1,Why so?,It broke.\n"));
    assertThatThrownBy(() -> TextFile.read(file, null, null))
        .hasMessageContainingAll("a.csv", "title", "body", "--text-column");
    assertThat(TextFile.read(file, "Body", null)).containsExactly(new Entry("1", "It broke."));
    assertThat(TextFile.read(file, "2", null)).containsExactly(new Entry("1", "Why so?"));
    assertThatThrownBy(() -> TextFile.read(file, "9", null)).hasMessageContaining("column 9");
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
    assertThat(TextFile.read(new UserFile(latin, ISO_8859_1), null, null))
        .contains(new Entry("2", "¿Qué tal?"));
  }

  private List<Entry> read(String name, String content) throws IOException {
    return TextFile.read(write(name, content));
  }

  private Path write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content);
  }
}
