package io.senserank.importers;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.senserank.files.UserFile;
import io.senserank.lexicon.Lexicons;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A small model-written file of each format, and a way to build a lexicon of files. */
public final class Samples {
  static final String ARTICLES = "ordinateur /ɔʁdinatœʁ/ <n>\ncomputer, calculator (rare)\n";

  /** Extends {@code italian.xml}. */
  static final String EXTENSION =
      """
      <LexicalResource><LexiconExtension id="x" language="it"><Extends ref="it"/>
        <ExternalLexicalEntry id="w2"><Sense id="x-s1" synset="x-1"/></ExternalLexicalEntry>
        <LexicalEntry id="x-w"><Lemma writtenForm="avo" partOfSpeech="n"/>
          <Sense id="x-s2" synset="it-1"/></LexicalEntry>
        <ExternalSynset id="it-1"/>
        <Synset id="x-1" ili=""><SynsetRelation relType="hypernym" target="it-1"/></Synset>
      </LexiconExtension></LexicalResource>
      """;

  static final Map<String, String> FILES =
      new TreeMap<>(
          Map.of(
              "wn-data-fra.tab",
              """
              # Petit\tfra\thttp://example.org/\tCC0
              02084071-n\tfra:lemma\tchien
              02084071-n\tfra:def\t0\tun animal
              02958343-n\tfra:lemma\tvoiture
              02958343-n\tfra:lemma\tautomobile
              02207206-v\tfra:lemma\tacheter
              09213565-n\tfra:lemma\tbanque
              08420278-n\tfra:lemma\tbanque
              08420278-n\tfra:lemma\tbanque
              02121620-n\tfra:lemma\tGAP!
              02121808-n\tfra:lemma\tPSEUDOGAP!
              99999999-n\tfra:lemma\trien
              """,
              "lemmas-fr.txt",
              "acheter\tachète\nacheter\tachètent\nchien\tchiens\n",
              "italian.xml",
              """
              <?xml version="1.0" encoding="UTF-8"?>
              <!DOCTYPE LexicalResource SYSTEM "no-such-file.dtd">
              <LexicalResource>
                <Lexicon id="it" language="it">
                  <LexicalEntry id="w1"><Lemma writtenForm="nonno" partOfSpeech="n"/>
                    <Form writtenForm="nonni"/><Sense id="s1" synset="it-1"/></LexicalEntry>
                  <LexicalEntry id="w2"><Lemma writtenForm="nonnino" partOfSpeech="n"/>
                    <Sense id="s2" synset="it-2"/></LexicalEntry>
                  <LexicalEntry id="w3"><Lemma writtenForm="orfano" partOfSpeech="n"/>
                    <Sense id="s3" synset="it-404"/></LexicalEntry>
                  <Synset id="it-1" ili="i90287"/>
                  <Synset id="it-2" ili=""><SynsetRelation relType="hypernym" target="it-1"/></Synset>
                </Lexicon>
              </LexicalResource>
              """,
              "bn-senses.tsv",
              """
              bn:00000003n\tDE\tKöter
              bn:00000001n\tDE\tKöter
              bn:00000001n\tDE\tHund
              bn:00000002n\tEN\tZorbl_(software)
              """,
              "bn-edges.tsv",
              "bn:00000003n\tbn:00000001n\t@\t0.5\nbn:00000002n\tbn:00000003n\n",
              "bn-wordnet.tsv",
              "bn:00000001n\t02084071-n\n",
              "synonyms.txt",
              """
              # Our jargon
              k8s, Kubernetes
              totp => two-step verification
              pr, pull request, pull request
              zib\\, zab, zob\\\\, zub\\=>zeb
              """,
              "ppdb-2.0-s.txt",
              """
              [NN] ||| glitch ||| hiccup ||| PPDB2.0Score=4.1 ||| 0-0 ||| Equivalence
              [JJ] ||| tall ||| tiny ||| PPDB2.0Score=3.2 ||| 0-0 ||| Exclusion
              [NN] ||| tall ||| height ||| PPDB2.0Score=3.0 ||| 0-0 ||| OtherRelated
              [S] ||| [NP,1] runs ||| [NP,1] jogs ||| PPDB2.0Score=4.0 ||| 0-0 1-1 ||| Equivalence
              """,
              "glove.txt",
              "the 0.1 0.2 0.3 0.4\nCat 1 0 -1 0.5\n",
              "freedict-fra-eng.index",
              "00databaseutf8\tA\tB\nordinateur\tA\t9\n"));

  private Samples() {}

  /** Writes every sample, and returns the files to import. */
  static List<Path> writeAll(Path folder) throws IOException {
    List<Path> files = new ArrayList<>();
    for (Map.Entry<String, String> sample : FILES.entrySet()) {
      files.add(Files.writeString(folder.resolve(sample.getKey()), sample.getValue()));
    }
    // The index gives the article's length as 9, which is 61 in its digits.
    Files.write(
        folder.resolve("freedict-fra-eng.dict"), (ARTICLES + " ".repeat(61)).getBytes(UTF_8));
    return files;
  }

  /** Adds files and languages to the bundled lexicon, and returns the report. */
  public static List<String> build(Path target, List<String> languages, List<Path> files)
      throws IOException {
    List<String> report = new ArrayList<>();
    Lexicons lexicons = Lexicons.inUserCache();
    new LexiconBuilder(
            lexicons.bundled(),
            lexicons.cache().resolve("downloads"),
            false,
            report::add,
            step -> {})
        .build(languages, files.stream().map(UserFile::new).toList(), target);
    return report;
  }
}
