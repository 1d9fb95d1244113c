package io.senserank.text.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.senserank.Samples;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
  /** A text, and its words that are of this kind. */
  static Stream<Arguments> parts() {
    return Stream.of(
        arguments("It hangs.\n\n```sh\nmake all\n```\nWhy?", PartKind.CODE, "make all"),
        arguments("It hangs.\n\n    make all\n\nWhy?", PartKind.CODE, "make all"),
        arguments("It hangs {code:sh}make all{code} today", PartKind.CODE, "make all"),
        arguments("<p>It hangs</p><pre><code>make all</code></pre>", PartKind.CODE, "make all"),
        arguments("It hangs.\nrun(fast);\nWhy?", PartKind.CODE, "run fast"),
        arguments("It hangs.\n[WARN] disk slow\nWhy?", PartKind.CODE, "WARN disk slow"),
        arguments("> Old news\nMy reply", PartKind.QUOTE, "> Old news"),
        arguments("[quote=admin]Old news[/quote] My reply", PartKind.QUOTE, "Old news"),
        arguments("<blockquote>Old news</blockquote>Reply", PartKind.QUOTE, "Old news"),
        arguments("Reply\n-----Original Message-----\nOld", PartKind.QUOTE, "Original Message Old"),
        arguments("## Expected result\nIt opens the file.", PartKind.LABEL, "Expected result"),
        arguments("h3. Expected\nIt opens the file.", PartKind.LABEL, "h3 Expected"),
        arguments("Steps:\nOpen the first file.", PartKind.LABEL, "Steps"),
        arguments("# It crashes at the start\nEvery time.", PartKind.LABEL, ""),
        arguments("Fwd: RE: The lift is stuck", PartKind.LABEL, "Fwd RE"),
        arguments("Warning: the lift is stuck", PartKind.LABEL, ""),
        arguments("OS: Linux\nShell: zsh\nIt will not start.", PartKind.FORM_VALUE, "Linux zsh"),
        arguments("[iOS][Bug] The map is blank", PartKind.TAG, "iOS"),
        arguments("[The guide](https://a.example/b) is wrong", PartKind.TAG, ""),
        arguments(
            "It hangs.\n\nBest regards\nThe Shop", PartKind.SIGNATURE, "Best regards The Shop"),
        arguments("It hangs.\nThanks\nShop\nEDIT it also beeps", PartKind.SIGNATURE, "Thanks Shop"),
        arguments(
            "Good morning, it hangs. Any ideas?", PartKind.GREETING, "Good morning Any ideas"),
        arguments("Hello world crashes. Why?", PartKind.GREETING, ""),
        arguments("Please help", PartKind.GREETING, ""),
        arguments("ValueError: bad\n  at a.b(C.java:1)", PartKind.ERROR, "ValueError bad"),
        arguments("ValueError: bad\n  at a.b(C.java:1)", PartKind.TRACE, "at a.b C.java"),
        arguments("See https://a.example/b, please", PartKind.ADDRESS, "https://a.example/b"),
        arguments("See [this](https://a.example/b)", PartKind.LINK, "https://a.example/b"),
        arguments("Died at 10:42:07 in thread 19", PartKind.ID, "10:42:07 19"),
        arguments("Error 0x80070005, event ID 4625, line 2", PartKind.ID, ""),
        arguments("It is *very* slow 🐌", PartKind.DECORATION, "* * 🐌"),
        arguments("What does 🐌 mean, and 2 * 3?", PartKind.DECORATION, ""));
  }

  @ParameterizedTest
  @MethodSource("parts")
  void findsEachKindOfPart(String text, PartKind kind, String words) {
    assertThat(
            Tokenizer.tokens(text).stream()
                .filter(token -> token.part() == kind)
                .map(Token::text)
                .collect(Collectors.joining(" ")))
        .isEqualTo(words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          <p>Sort a Set<Long> here</p>  | Sort a Set < Long > here
          Is `</td>` needed?            | Is < td > needed
          <p>re<b>set</b></p><p>now</p> | reset now
          <p>A<script>b()</script></p>  | A
          What does $! hold?            | What does $! hold
          Use ls -l or a <= b           | Use ls -l or a <= b
          It doesn´t run                | It does not run
          """)
  void keepsWhatAQuestionIsAbout(String text, String tokens) {
    assertThat(Tokenizer.tokens(text)).extracting(Token::text).containsExactly(tokens.split(" "));
  }

  /** Any step that took quadratic time would not end within the build's limit. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        ">",
        "> a\n",
        "- ",
        "  - a\n",
        "[",
        "[a]",
        "```\n",
        "`",
        "<b>",
        "<div>a",
        "<pre></p>",
        "<a href=",
        "<!--",
        "&amp;",
        "{code}",
        "[quote]\n",
        "a.",
        "a@",
        "1:",
        "http://",
        "*",
        "\n",
        "Re:",
        "a:\n",
        "Hi, ",
        "at a(b)\n",
        "<table><b></p>",
        "2024-01-02 10:00:00 INFO ok 7\n"
      })
  void aMegabyteOfBrokenMarkupIsRead(String piece) {
    String text = "x\n" + piece.repeat(999_000 / piece.length()) + "</p>";

    List<Token> tokens = Tokenizer.tokens(text);
    assertThat(tokens).isNotEmpty().allMatch(t -> t.start() < t.end() && t.end() <= text.length());
    assertThat(Samples.RANK.score(text, text)).isEqualTo(1);
  }
}
