package io.senserank.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @TempDir Path folder;

  @Test
  void aFailureLeavesTheOldFileAndNothingElse() throws IOException {
    Path file = folder.resolve("out.csv");
    WholeFile.writeText(file, out -> out.write("old"));
    assertThatThrownBy(
            () ->
                WholeFile.writeText(
                    file,
                    out -> {
                      out.write("half");
                      throw new IOException("disk full");
                    }))
        .hasMessage("cannot write " + file + ": disk full");
    assertThat(file).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out.csv");
  }

  @Test
  void aMissingFolderIsNamed() {
    assertThatThrownBy(() -> WholeFile.checkWritable(folder.resolve("none/out.csv")))
        .hasMessageContainingAll("out.csv", "folder");
  }
}
