package io.senserank;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.search.Duplicates;
import io.senserank.similarity.Explanation;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Guards what programs that use the library rely on. */
class ReleasedApiTest {
  private static final List<Class<?>> API =
      List.of(SenseRank.class, Post.class, Explanation.class, Duplicates.class);

  /** Each release copies {@code api.txt}, less what the manual calls unsupported, over the list. */
  @Test
  void everyMemberOfTheLastReleaseIsStillThere() throws IOException {
    List<String> present = API.stream().flatMap(ReleasedApiTest::signatures).sorted().toList();
    Files.write(Path.of("src/core/target/api.txt"), present);
    assertThat(Files.readAllLines(Path.of("src/core/test/resources/io/senserank/released-api.txt")))
        .isNotEmpty()
        .isSubsetOf(present);
  }

  @Test
  void theModuleExportsTheApiAndNothingElse() throws IOException {
    Path classes = Path.of("src/core/target/classes");
    try (InputStream descriptor = Files.newInputStream(classes.resolve("module-info.class"))) {
      assertThat(ModuleDescriptor.read(descriptor).exports())
          .flatMap(
              exported ->
                  Arrays.asList(
                      Path.of("src/core/main/java", exported.source().replace('.', '/'))
                          .toFile()
                          .list()))
          .map(String::valueOf)
          .filteredOn(file -> file.matches("[A-Z]\\w*\\.java"))
          .containsExactlyInAnyOrderElementsOf(
              API.stream().map(type -> type.getSimpleName() + ".java").toList());
    }
  }

  private static Stream<String> signatures(Class<?> type) {
    return Stream.of(
            Arrays.stream(type.getMethods())
                .filter(method -> method.getDeclaringClass() == type)
                .map(Method::toGenericString),
            Arrays.stream(type.getFields()).map(Field::toGenericString),
            Arrays.stream(type.getClasses()).flatMap(ReleasedApiTest::signatures))
        .flatMap(Function.identity());
  }
}
