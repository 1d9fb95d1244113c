package io.senserank.text.token;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.Samples;
import io.senserank.text.token.Token.Gap;
import io.senserank.text.word.Passage;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenizerTest {
  private static final String[] AWKWARD = {
    "a", "Z", "é", "7", " ", " ", "\n", ".", "?", "'", "n't", "-", "_", "@", "/", "<", ">", "</b>",
    "&amp;", "\0", "\ud83d", "\ude00", "😀", "ع", "中", "\u00ad", "<!--", "$", "+"
  };

  private static List<String> texts(String text) {
    return Tokenizer.tokens(text).stream().map(Token::text).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Is C++ faster than C#?            | Is C++ faster than C#
          node.js, Python 3.11.             | node.js Python 3.11
          (see org.eclipse.ui.Foo)          | see org.eclipse.ui.Foo
          I can’t and won't                 | I can not and will not
          is it?how so                      | is it how so
          $1,000.50 or 15%                  | $ 1,000.50 or 15 %
          How do I center a <div>?          | How do I center a < div >
          <p>Tom &amp; <b>Jerry</b></p>     | Tom & Jerry
          """)
  void findsTheWordsThatPeopleType(String text, String tokens) {
    assertThat(texts(text)).containsExactly(tokens.split(" "));
  }

  @Test
  void punctuationAloneHasNoTokens() {
    assertThat(texts(" ?! ... -- () ")).isEmpty();
  }

  @Test
  void offsetsPointIntoTheMarkup() {
    String html = "<p>A <b>caf&eacute;</b> <i>opens</i></p>";
    assertThat(Tokenizer.tokens(html))
        .extracting(token -> html.substring(token.start(), token.end()))
        .containsExactly("A", "caf&eacute;", "opens");
  }

  @Test
  void gapsTellSentencesFromClauses() {
    assertThat(Tokenizer.tokens("Hi, it broke. Why"))
        .extracting(Token::gap)
        .containsExactly(Gap.SENTENCE, Gap.PUNCTUATION, Gap.SPACE, Gap.SENTENCE);
  }

  @Test
  void identifiersHavePartsAndNumbersDoNot() {
    assertThat(Identifiers.parts("org.eclipse.ui.FooBar"))
        .containsExactly("org", "eclipse", "ui", "Foo", "Bar");
    assertThat(Identifiers.parts("XMLParser")).containsExactly("XML", "Parser");
    assertThat(Identifiers.parts("3.11")).isEmpty();
    assertThat(Identifiers.parts("Hello")).isEmpty();
  }

  @Test
  void theStoredFormKeepsEveryTokenAndOffsetOfAnyText() {
    Random random = new Random(1);
    for (int round = 0; round < 1500; round++) {
      StringBuilder text = new StringBuilder();
      random
          .ints(random.nextInt(round % 10 == 0 ? 600 : 30), 0, AWKWARD.length)
          .forEach(i -> text.append(AWKWARD[i]));
      List<Token> tokens = Tokenizer.tokens(text.toString());
      List<Token> stored =
          Passage.allOf(StoredText.of(text.toString()), Samples.ENGLISH).stream()
              .flatMap(passage -> passage.tokens().stream())
              .toList();
      assertThat(stored).as(text.toString()).hasSameSizeAs(tokens);
      assertThat(stored).extracting(Token::start).as(text.toString()).isSorted();
      assertThat(stored).extracting(Token::end).isEqualTo(tokens.stream().map(Token::end).toList());
      assertThat(tokens)
          .allMatch(token -> token.start() <= token.end() && token.end() <= text.length());
    }
  }

  /** Only a word before a space takes the quick way. */
  @Test
  void aTabSeparatesAsASpaceDoes() {
    Random random = new Random(2);
    for (int round = 0; round < 500; round++) {
      String text =
          Samples.text(random)
              + AWKWARD[random.nextInt(AWKWARD.length)]
              + "x".repeat(90 + round % 20)
              + " end";
      // After a line break, a tab opens a block of code.
      text = text.replace('\n', '.').strip();
      assertThat(Tokenizer.tokens(text)).isEqualTo(Tokenizer.tokens(text.replace(' ', '\t')));
    }
  }

  @Test
  void aLongTextIsCutAtSentences() {
    String text = "The printer jams on every second page. ".repeat(20);
    assertThat(Passage.allOf(StoredText.of(text), Samples.ENGLISH))
        .hasSize(20)
        .allMatch(passage -> passage.size() == 7);
  }
}
