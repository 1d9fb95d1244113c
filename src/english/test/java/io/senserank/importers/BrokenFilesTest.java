package io.senserank.importers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.senserank.files.UserFile;
import io.senserank.importers.draft.Draft;
import io.senserank.importers.draft.SourceFile;
import io.senserank.importers.draft.Tally;
import io.senserank.importers.format.Formats;
import io.senserank.importers.format.Importer;
import io.senserank.lexicon.Lexicons;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrokenFilesTest {
  @TempDir private Path folder;

  private void assertRefused(String name, byte[] content, String message) throws IOException {
    Path target = Files.writeString(folder.resolve("old.lexicon"), "what was there");
    Path file = Files.write(folder.resolve(name), content);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Samples.build(target, List.of(), List.of(file)))
        .withMessageStartingWith(file.toString())
        .withMessageContaining(message);
    assertThat(target).hasContent("what was there");
  }

  private void assertRefused(String name, String content, String message) throws IOException {
    assertRefused(name, content.getBytes(UTF_8), message);
  }

  @Test
  void aBrokenLineIsNamedAndTheOldLexiconStays() throws IOException {
    assertRefused("a.tab", "02084071-n\tfra:lemma\tchien\n\nchat\n", "line 3: expected OFFSET");
    assertRefused("f.tab", "02084071 N\tfra:lemma\tx\n02084071-n\tfra:lemma\tchien\n", "line 1: ");
    assertRefused("b.txt", "a, b\nc => d => e\n", "line 2: '=>' must stand once");
    assertRefused("c.txt", "a 1 2 3\nb 1 2\n", "line 2: expected a word and 3 numbers");
    assertRefused("d.xml", "<LexicalResource>\n<Lexicon>", "line 2: <Lexicon> lacks");
    assertRefused("e.txt", "a, b\ncafé, bar\n".getBytes(ISO_8859_1), "line 2: not UTF-8");
  }

  @Test
  void anLmfExtensionWithoutItsBaseIsRefused() throws IOException {
    assertRefused("extension.xml", Samples.EXTENSION, "line 2: 'w2' belongs to the wordnet that");
    String synsetsOnly = Samples.EXTENSION.replaceFirst("<ExternalLexicalEntry.*", "");
    assertRefused("synsets.xml", synsetsOnly, "line 5: 'it-1' belongs to the wordnet that");
  }

  @Test
  void anAmbiguousFileIsNotGuessedAt() throws IOException {
    assertRefused("words.tsv", "go\twent\n", "put 'lemmas', 'synonyms' or 'paraphrases'");
    assertRefused("lemmas.tsv", "go\twent\n", "put the language in the file's name");
    assertRefused("wordnet.tab", "02084071-n\tlemma\tchien\n", "the language is in neither");
    assertRefused("wn.csv", "02084071-n,fra:lemma,chien\n", "with tabs between them");
    assertRefused("lemmas-en.csv", "go;went\n", "with tabs between them");
    assertRefused("skos.xml", "<rdf/>", "not WN-LMF");
  }

  @Test
  void aFileThatWasCutShortIsRefused() throws IOException {
    ByteArrayOutputStream zipped = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(zipped)) {
      out.write("a, b\n".repeat(1000).getBytes(UTF_8));
    }
    assertRefused("synonyms.gz", Arrays.copyOf(zipped.toByteArray(), 30), "cut short");
    ByteBuffer vectors = ByteBuffer.allocate(26).order(ByteOrder.LITTLE_ENDIAN);
    vectors.put("2 2\ncat ".getBytes(UTF_8)).putFloat(1).putFloat(2).put("\ndog ".getBytes(UTF_8));
    assertRefused("vectors.bin", vectors.array(), "ends within vector 2");
  }

  @Test
  void xmlExpandsNoEntityFromAnotherFile() throws IOException {
    Path other = Files.writeString(folder.resolve("other.xml"), "<Lexicon language=\"fr\"/>");
    String xml = "<!DOCTYPE r [<!ENTITY e SYSTEM \"%s\">]>\n<LexicalResource>&e;</LexicalResource>";
    assertRefused("entity.xml", xml.replace("%s", other.toUri().toString()), "line 2");
  }

  @Test
  void spanishAndArabicWithoutTheirWordnetsSayWhatToGet() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Samples.build(folder.resolve("out"), List.of("es", "ar"), List.of()))
        .withMessageContainingAll("wn-data-spa.tab", "wn-data-arb.tab", "github.com/omwn/omw-data");
  }

  @Test
  void randomDamageIsImportedOrNamedButNeverCrashes() throws IOException {
    Random random = new Random(11);
    int refused = 0;
    try (Draft draft = new Draft(Lexicons.inUserCache().bundled(), Set.of("en", "fr"))) {
      for (Path file : Samples.writeAll(folder)) {
        byte[] whole = Files.readAllBytes(file);
        for (int round = 0; round < 150; round++) {
          Files.write(file, damaged(whole, random));
          try {
            Importer importer = Formats.importerOf(new SourceFile(new UserFile(file)));
            assertThat(importer.languages()).allMatch(code -> code.matches("[a-z]{2,3}"));
            importer.addTo(draft, new Tally());
          } catch (IllegalArgumentException e) {
            assertThat(e).hasMessageStartingWith(file.toString());
            refused++;
          }
        }
      }
      draft.write(folder.resolve("damaged.lexicon"));
    }
    assertThat(refused).isBetween(100, 1400);
    assertThat(Lexicons.inUserCache().open(folder.resolve("damaged.lexicon")).entry("fr", "chien"))
        .isNotNull();
  }

  private static byte[] damaged(byte[] whole, Random random) {
    byte[] awkward = "\t\n ,:|<>\"#\\-0é\0".getBytes(UTF_8);
    byte[] bytes =
        Arrays.copyOf(
            whole, random.nextInt(4) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
    for (int i = random.nextInt(4); i > 0; i--) {
      bytes[random.nextInt(bytes.length)] = awkward[random.nextInt(awkward.length)];
    }
    return bytes;
  }
}
