package io.senserank.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.senserank.files.IdPairFile.IdPair;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdPairFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "7\t3\n9\t3\n",
        "Original;Duplicate\n3;7\n3;9\n",
        "cluster,id,duplicate_of,score,text\n1,3,,,Why?\n1,7,3,0.9,Why so?\n1,9,3,0.8,Why then?\n",
        "id,duplicate_of,decision\n7,3,Accept\n8,3,reject\n5,3,\n9,3,yes\n",
        """
        <postlinks>
          <row Id="1" PostId="7" RelatedPostId="3" LinkTypeId="3" />
          <row Id="2" PostId="8" RelatedPostId="3" LinkTypeId="1" />
          <row Id="3" PostId="9" RelatedPostId="3" LinkTypeId="3" />
        </postlinks>
        """
      })
  void everyLayoutGivesTheSameDuplicates(String content) throws IOException {
    assertThat(IdPairFile.read(write(content)))
        .filteredOn(IdPair::accepted)
        .extracting(IdPair::duplicate, IdPair::original)
        .containsExactly(tuple("7", "3"), tuple("9", "3"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"=A1", "@7", "-x", "-7", "'=A1", "'tis"})
  void anIdSurvivesItsEscapeFromASpreadsheet(String id) throws IOException {
    String row = IdPairFile.escapeFormula(id) + ",3,reject";
    assertThat(IdPairFile.readDecisions(write("id,duplicate_of,decision\n" + row)))
        .containsExactly(new IdPair(id, "3", false, 2));
  }

  @Test
  void aDecisionMustBeClear() {
    assertThatThrownBy(() -> IdPairFile.readDecisions(write("id,duplicate_of\n7,3\n")))
        .hasMessageContaining("no column is called decision");
    assertThatThrownBy(() -> IdPairFile.readDecisions(write("id,duplicate_of,decision\n7,3,maybe")))
        .hasMessageContainingAll("line 2", "maybe");
  }

  private UserFile write(String content) throws IOException {
    return new UserFile(Files.writeString(folder.resolve("pairs"), content));
  }
}
