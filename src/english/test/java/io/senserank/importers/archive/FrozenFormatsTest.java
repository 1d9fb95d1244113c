package io.senserank.importers.archive;

import static io.senserank.importers.archive.Freeze.MANY;
import static io.senserank.importers.archive.Freeze.ONE;
import static io.senserank.importers.archive.Freeze.TEXTS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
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
import io.senserank.similarity.measure.PairScorer;
import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import io.senserank.text.token.Tokenizer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.lucene.codecs.CodecUtil;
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
          PairScorer scorer = rank.comparison().against(StoredText.of(query));
          BytesRef text = asStoredIn(sample, TEXTS.get(doc));
          assertThat(one.explain(doc).get(0).explanation()).isEqualTo(scorer.explain(text));
          assertThat(many.score(doc))
              .isEqualTo(Math.max(scorer.score(text), rank.score(query, TEXTS.get(0))));
        }
      }
    }
  }

  /** Stored format 1 knew neither kinds of part nor line breaks. */
  private static BytesRef asStoredIn(Path sample, String text) {
    boolean old = sample.endsWith("format-1") || sample.endsWith("format-2");
    return StoredText.of(
        Tokenizer.tokens(text).stream()
            .map(token -> old ? token.in(PartKind.PROSE) : token)
            .map(
                token ->
                    old && token.gap() == Token.Gap.LINE ? token.after(Token.Gap.SENTENCE) : token)
            .toList());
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

  @Test
  void aDamagedIndexIsWrittenAgain() throws IOException {
    Path file = today.resolve(Freeze.LEXICON);
    Lexicon unused = Lexicons.in(folder.resolve("whole")).open(file);
    Path copy = folder.resolve("damaged");
    PathUtils.copyDirectory(folder.resolve("whole"), copy);
    try (Stream<Path> files = Files.walk(copy)) {
      Path terms = files.filter(f -> f.toString().endsWith(".tim")).findAny().orElseThrow();
      Files.write(terms, new byte[(int) Files.size(terms)]);
    }
    assertThat(Lexicons.in(copy).open(file).entry("en", "car")).isNotNull();
  }

  @ParameterizedTest
  @MethodSource("samples")
  void aConvertedLexiconIsTheSameAndHasNothingOfLucenes(Path sample) throws IOException {
    Lexicon old = Lexicons.in(folder).open(sample.resolve(Freeze.LEXICON));
    LexiconArchive.convert(old, folder.resolve("converted"));
    Lexicon converted = Lexicons.in(folder).open(folder.resolve("converted"));

    assertThat(converted.manifest().format()).isEqualTo(LexiconFormat.VERSION);
    assertThat(converted.manifest().version()).isEqualTo(old.manifest().version());
    assertThat(converted.gloss(1)).isEqualTo("it has four wheels");
    assertThat(SenseRank.of(converted).explain(QUERY, TEXTS.get(0)))
        .isEqualTo(SenseRank.of(old).explain(QUERY, TEXTS.get(0)));
    byte[] luceneHeader = ByteBuffer.allocate(4).putInt(CodecUtil.CODEC_MAGIC).array();
    for (String name : converted.manifest().checksums().keySet()) {
      byte[] content = Files.readAllBytes(converted.file(name).orElseThrow());
      assertThat(new String(content, ISO_8859_1))
          .doesNotContain(new String(luceneHeader, ISO_8859_1));
    }
  }

  @Test
  void anOldLexiconWhoseCodecThisLuceneLacksSaysHowToConvertIt() throws IOException {
    Path file = Files.copy(Path.of("test-index/format-2", Freeze.LEXICON), folder.resolve("old"));
    Path unpacked = Lexicons.in(folder).open(file).file("segments_1").orElseThrow();
    String segments = Files.readString(unpacked, ISO_8859_1).replace("Lucene912", "Lucene999");
    ByteBuffer commit = ByteBuffer.wrap(segments.getBytes(ISO_8859_1));
    int checked = commit.limit() - Long.BYTES;
    commit.putLong(checked, crc(new CRC32(), commit.array(), checked));
    String sum = Long.toHexString(crc(new CRC32C(), commit.array(), commit.limit()));
    Path other =
        changed(
            file,
            Map.of(
                "segments_1",
                old -> commit.array(),
                LexiconFormat.MANIFEST,
                old ->
                    new String(old, UTF_8)
                        .replaceFirst("(segments_1=\\d+-)\\w+", "$1" + sum)
                        .getBytes(UTF_8)));
    assertRefused(other, "senserank lexicon convert");
  }

  private static long crc(Checksum checksum, byte[] bytes, int length) {
    checksum.update(bytes, 0, length);
    return checksum.getValue();
  }

  private void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> Lexicons.in(folder).open(file))
        .isInstanceOf(LexiconException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }

  /** Today's lexicon with one of its files changed. */
  private Path changed(String name, UnaryOperator<byte[]> change) throws IOException {
    return changed(today.resolve(Freeze.LEXICON), Map.of(name, change));
  }

  private Path changed(Path lexicon, Map<String, UnaryOperator<byte[]>> changes)
      throws IOException {
    Path file = folder.resolve("changed.lexicon");
    try (ZipInputStream in = new ZipInputStream(Files.newInputStream(lexicon));
        ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        byte[] bytes = in.readAllBytes();
        out.putNextEntry(new ZipEntry(entry.getName()));
        out.write(changes.getOrDefault(entry.getName(), UnaryOperator.identity()).apply(bytes));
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
