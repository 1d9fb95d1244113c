package io.senserank.importers.archive;

import static io.senserank.importers.archive.Freeze.MANY;
import static io.senserank.importers.archive.Freeze.ONE;
import static io.senserank.importers.archive.Freeze.TEXTS;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.senserank.SenseRank;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.LexiconException;
import io.senserank.lexicon.LexiconFormat;
import io.senserank.lexicon.Lexicons;
import io.senserank.search.index.FieldQuery;
import io.senserank.search.rank.DocumentScorer;
import io.senserank.text.token.StoredText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Each sample in {@code test-index/} opens, and what is newer or damaged is refused or mended. */
class FrozenFormatsTest {
  private static final String QUERY = "How do I purchase an automobile?";

  @TempDir static Path today;
  @TempDir Path folder;

  @BeforeAll
  static void freeze() throws IOException {
    Freeze.into(today);
  }

  static List<Path> samples() throws IOException {
    try (Stream<Path> files = Files.list(Path.of("test-index"))) {
      return Stream.concat(files.filter(Files::isDirectory), Stream.of(today)).toList();
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void anIndexScoresAsItsTextsDoToday(Path sample) throws IOException {
    SenseRank rank = SenseRank.bundled();
    try (DirectoryReader reader = open(sample)) {
      for (String query : TEXTS) {
        DocumentScorer one =
            new DocumentScorer(reader, List.of(FieldQuery.of(ONE, rank.comparison(), query)));
        DocumentScorer many =
            new DocumentScorer(reader, List.of(FieldQuery.of(MANY, rank.comparison(), query)));
        for (int doc = 0; doc < TEXTS.size(); doc++) {
          assertThat(one.explain(doc).get(0).explanation())
              .isEqualTo(rank.explain(query, TEXTS.get(doc)));
          assertThat(many.score(doc))
              .isEqualTo(
                  Math.max(rank.score(query, TEXTS.get(doc)), rank.score(query, TEXTS.get(0))));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void anIndexHasTheTermsThatItWouldGetToday(Path sample) throws IOException {
    assertThat(terms(sample)).contains("bucket", "node.js").isEqualTo(terms(today));
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aLexiconServesEveryMeasure(Path sample) {
    SenseRank rank = SenseRank.of(Lexicons.in(folder).open(sample.resolve(Freeze.LEXICON)));
    for (String measure : List.of("sense", "duplicate", "kernel", "alignment")) {
      assertThat(rank.withMeasure(measure).score(QUERY, TEXTS.get(0)))
          .isGreaterThan(rank.withMeasure(measure).score(QUERY, TEXTS.get(1)));
    }
    assertThat(rank.explain(QUERY, TEXTS.get(0)).links())
        .filteredOn(link -> link.reason().equals("shared sense"))
        .hasSize(2);
    assertThat(rank.explain("buy a car", "sell a car").conflicts()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"sense, 0.851503", "duplicate, 0.842532"})
  void aLexiconOfFormat1GivesTheScoresOfItsRelease(String measure, float released) {
    SenseRank rank =
        SenseRank.of(Lexicons.in(folder).open(Path.of("test-index", "format-1", Freeze.LEXICON)));
    assertThat(rank.withMeasure(measure).score(QUERY, TEXTS.get(0)))
        .isCloseTo(released, within(1e-5f));
  }

  @Test
  void todaysFormatHasASample() {
    assertThat(Path.of("test-index", "format-" + LexiconFormat.VERSION)).isNotEmptyDirectory();
  }

  @Test
  void textOfANewerFormatIsRefused() {
    BytesRef stored = StoredText.of(QUERY);
    stored.bytes[0] = Byte.MAX_VALUE;
    assertThatThrownBy(
            () -> SenseRank.bundled().comparison().against(StoredText.of(QUERY)).score(stored))
        .hasMessageContainingAll("format 127", "upgrade");
  }

  @Test
  void aLexiconOfANewerFormatIsRefusedByName() throws IOException {
    Path file =
        changed(
            LexiconFormat.MANIFEST,
            bytes ->
                new String(bytes, UTF_8).replaceFirst("format=\\d+", "format=99").getBytes(UTF_8));
    assertRefused(file, "format '99'");
  }

  @Test
  void aDamagedLexiconIsRefusedByName() throws IOException {
    assertRefused(changed(LexiconFormat.VECTORS, bytes -> new byte[bytes.length]), "damaged");
    byte[] whole = Files.readAllBytes(today.resolve(Freeze.LEXICON));
    assertRefused(
        Files.write(folder.resolve("half"), Arrays.copyOf(whole, whole.length / 2)), "damaged");
  }

  @Test
  void aHalfUnpackedOrDamagedCopyIsUnpackedAgain() throws IOException {
    Path file = today.resolve(Freeze.LEXICON);
    Lexicon whole = Lexicons.in(folder.resolve("whole")).open(file);
    Path unpacked = whole.file(LexiconFormat.VECTORS).orElseThrow().getParent();
    Path copy = Files.createDirectories(folder.resolve("half").resolve(unpacked.getFileName()));
    PathUtils.copyDirectory(unpacked, copy);
    Files.delete(copy.resolve("sense.model"));
    Path vectors = copy.resolve(LexiconFormat.VECTORS);
    Files.write(vectors, new byte[(int) Files.size(vectors)]);

    assertThat(SenseRank.of(Lexicons.in(copy.getParent()).open(file)).score(QUERY, TEXTS.get(0)))
        .isEqualTo(SenseRank.of(whole).score(QUERY, TEXTS.get(0)));
    assertThat(copy.resolve("sense.model")).hasSameBinaryContentAs(unpacked.resolve("sense.model"));
  }

  private void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> Lexicons.in(folder).open(file))
        .isInstanceOf(LexiconException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }

  /** Today's lexicon with one of its files changed. */
  private Path changed(String name, UnaryOperator<byte[]> change) throws IOException {
    Path file = folder.resolve("changed.lexicon");
    try (ZipInputStream in =
            new ZipInputStream(Files.newInputStream(today.resolve(Freeze.LEXICON)));
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] bytes = in.readAllBytes();
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(entry.getName().equals(name) ? change.apply(bytes) : bytes);
      }
    }
    return file;
  }

  private static DirectoryReader open(Path sample) throws IOException {
    return DirectoryReader.open(FSDirectory.open(sample.resolve(Freeze.INDEX)));
  }

  private static List<String> terms(Path sample) throws IOException {
    List<String> terms = new ArrayList<>();
    try (DirectoryReader reader = open(sample)) {
      TermsEnum each = MultiTerms.getTerms(reader, ONE).iterator();
      for (BytesRef term = each.next(); term != null; term = each.next()) {
        terms.add(term.utf8ToString());
      }
    }
    return terms;
  }
}
