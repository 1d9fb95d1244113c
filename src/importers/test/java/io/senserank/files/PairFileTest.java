package io.senserank.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.senserank.Post;
import io.senserank.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairFileTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1\tA, b\tC\n0\tD\tE\n",
        "A, b\tC\t1\nD\tE\t0\n",
        "id,question1,question2,is_duplicate\n5,\"A, b\",C,TRUE\n6,D,E,no\n",
        "text2,label,text1,note\nC,1,\"A, b\",x\nE,0,D,y\n",
        "text1;text2;label\n;;-\nA, b;C;1\nD;E;0\nTotal;;1\n",
        "Checked pairs\nScore;One;Other\n1,0;A, b;C\n0,0;D;E\n",
        "{\"label\":1,\"a\":\"A, b\",\"b\":\"C\"}\n{\"b\":\"E\",\"a\":\"D\",\"label\":false}"
      })
  void everyLayoutGivesTheSamePairs(String content) throws IOException {
    assertThat(PairFile.readLabelled(write(content)))
        .extracting(Pair::first, Pair::second, pair -> pair.label().orElseThrow())
        .containsExactly(tuple("A, b", "C", 1.0), tuple("D", "E", 0.0));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "title1,body1,title2,body2\nA,B b,C,\n",
        "Body_1\tTitle_2\tTitle_1\nB b\tC\tA\n",
        "{\"title1\":\"A\",\"text1\":\"B b\",\"title2\":\"C\"}"
      })
  void postsHaveTitlesAndBodies(String content) throws IOException {
    assertThat(PairFile.readWithAnyLabels(new UserFile(write(content))))
        .extracting(Pair::firstPost, Pair::secondPost, Pair::label)
        .containsExactly(tuple(new Post("A", "B b"), Post.of("C"), OptionalDouble.empty()));
  }

  @Test
  void oneSideMayHaveBodiesAndNoTitles() throws IOException {
    Path file = write("title1,body1,title2,body2\n,A a,B b,C c\n,D d,E e,F f\n");
    assertThat(PairFile.read(new UserFile(file)))
        .extracting(Pair::firstPost)
        .containsExactly(new Post("", "A a"), new Post("", "D d"));
  }

  @Test
  void aStreamGivesWhatAWholeReadingGives() throws IOException {
    UserFile file =
        new UserFile(
            write("text1,text2\n" + "\"A\nb\",C d\nTotal,1\n".repeat(6000) + "E,F\nTotal,3"));
    List<Pair> streamed = new ArrayList<>();
    PairFile.stream(file, pairs -> pairs.forEachRemaining(streamed::add));
    assertThat(streamed).hasSize(12_001).isEqualTo(PairFile.read(file));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A b,C d                     | E,F,G                                    | expected 2 columns
          A b,C d                     | E,\\0                                    | not UTF-8
          {"title1":"A","title2":"B"} | {"title1":"A","title2":"B","body1":"C"}  | the key body1
          """)
  void aStreamGivesItsPairsBeforeItMeetsALateMistake(String good, String bad, String named)
      throws IOException {
    UserFile file = new UserFile(write((good + "\n").repeat(20_000) + bad.translateEscapes()));
    List<Pair> streamed = new ArrayList<>();
    assertThatThrownBy(() -> PairFile.stream(file, pairs -> pairs.forEachRemaining(streamed::add)))
        .hasMessageStartingWith(file.path() + ", line 20001: " + named);
    assertThat(streamed).hasSizeGreaterThan(19_000);
  }

  @Test
  void labelsAreNeededOnlyWhenAskedFor() throws IOException {
    Path file = write("A\tB\nC\t\n");
    assertThat(PairFile.read(new UserFile(file))).extracting(Pair::second).containsExactly("B", "");
    assertThatThrownBy(() -> PairFile.readLabelled(file))
        .hasMessageContainingAll("line 1", "label");
  }

  @ParameterizedTest
  @ValueSource(strings = {"q1\td1\nq2\td2\n", "body\ttorso\nleft\tright\n"})
  void aFirstRowOfSingleWordsIsNotAHeader(String content) throws IOException {
    assertThat(PairFile.read(new UserFile(write(content)))).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sep=,\nquestion,original\nA b,C\n", "Query,Document,Remarks\nA b,C,seen\n"})
  void textsAreFoundByTheirRoles(String content) throws IOException {
    assertThat(PairFile.read(new UserFile(write(content))))
        .extracting(Pair::first, Pair::second)
        .containsExactly(tuple("A b", "C"));
  }

  @Test
  void labelsAreNotScoredInPlaceOfAMissingText() {
    assertThatThrownBy(() -> PairFile.read(new UserFile(write("1\tA b\t\n0\tC d\t\n"))))
        .hasMessageContaining("two texts");
  }

  @Test
  void aBadLabelIsNamed() {
    assertThatThrownBy(() -> PairFile.readLabelled(write("1\tA\tB\nmaybe\tC\tD\n")))
        .hasMessageContainingAll("line 2", "maybe");
  }

  @Test
  void everyLineOfThePublicBenchmarksIsAPair() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(SharedData.path("data"))) {
      files = all.filter(path -> path.toString().matches(".*(/sts/.*|pairs)\\.tsv")).toList();
    }
    for (Path file : files) {
      assertThat(PairFile.readLabelled(file).size())
          .as("pairs in %s", file)
          .isEqualTo(Files.readAllLines(file).size());
    }
  }

  private Path write(String content) throws IOException {
    return Files.writeString(folder.resolve("pairs"), content);
  }
}
