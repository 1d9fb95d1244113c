package io.senserank.train.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuestionGeneratorTest {
  private static final List<String> CORPUS =
      List.of("to water the tulips", "red tulips in a vase", "a vase of water");

  @Test
  void fillsEveryChoiceAndSlotFromTheCorpus() throws IOException {
    assertThat(generate())
        .allSatisfy(text -> assertThat(text).doesNotContainPattern("[(|)_~]"))
        .anyMatch(text -> text.startsWith("How do I water the tulips"))
        .anyMatch(text -> text.contains("red tulips") && text.contains("vase"));
  }

  @Test
  void theSameCorpusGivesTheSameQuestions() throws IOException {
    List<String> first = generate();

    assertThat(generate()).isEqualTo(first);
  }

  @Test
  void refusesACorpusWithNothingToFillIn() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new QuestionGenerator(List.of("tulips")))
        .withMessageContaining("verb phrases");
  }

  private static List<String> generate() throws IOException {
    return Stream.generate(new QuestionGenerator(CORPUS)::next).limit(5000).toList();
  }
}
