package io.senserank.lexicon;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormTableTest {
  private static final List<String> LETTERS = List.of("a", "b", "ñ", "ı", "ك", " ", "😀", "😁");

  private final Random random = new Random(5);

  @Test
  void answersAsAPlainMapDoes(@TempDir Path folder) throws IOException {
    Map<String, List<String>> plain = new HashMap<>();
    for (int i = 0; i < 3000; i++) {
      plain.put(word(), Stream.generate(this::word).limit(1 + random.nextInt(3)).toList());
    }
    FormTable.write(plain, folder.resolve("table"));
    FormTable.read(folder.resolve("table")).saveCompiled(folder.resolve("compiled"));
    FormTable table = FormTable.readCompiled(folder.resolve("compiled"));
    ByteArrayOutputStream converted = new ByteArrayOutputStream();
    table.writeTo(converted);
    assertThat(folder.resolve("table")).hasBinaryContent(converted.toByteArray());

    plain.forEach((key, words) -> assertThat(table.get(key)).isEqualTo(words));
    Stream.generate(this::word)
        .limit(3000)
        .forEach(key -> assertThat(table.get(key)).isEqualTo(plain.getOrDefault(key, List.of())));
  }

  private String word() {
    return random
        .ints(1 + random.nextInt(7), 0, LETTERS.size())
        .mapToObj(LETTERS::get)
        .collect(Collectors.joining());
  }
}
