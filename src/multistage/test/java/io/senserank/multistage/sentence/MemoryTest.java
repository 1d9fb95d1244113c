package io.senserank.multistage.sentence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.senserank.multistage.Written;
import io.senserank.text.token.Tokenizer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class MemoryTest {
  @Test
  void aPassageIsParsedOnceUntilOthersPushItOut() {
    AtomicInteger parses = new AtomicInteger();
    Parser parser =
        new CachingParser(
            tokens -> {
              parses.incrementAndGet();
              return Written.FLAT.parse(tokens);
            });
    List.of("dogs bark", "dogs  bark", "dogs, bark")
        .forEach(t -> parser.parse(Tokenizer.tokens(t)));
    assertThat(parses).hasValue(2);

    int passages = 2 * CachingParser.MOST_PASSAGES;
    for (int i = 0; i < 2 * passages; i++) {
      parser.parse(Tokenizer.tokens("dog " + i % passages));
    }
    assertThat(parses).hasValueGreaterThanOrEqualTo(2 * passages - CachingParser.MOST_PASSAGES);
  }

  @Test
  void whatWouldNotFitTheHeapIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Heap.require(1_000_000_000))
        .withMessageContainingAll("1000000000 MB of free heap", "SOLR_HEAP");
  }
}
