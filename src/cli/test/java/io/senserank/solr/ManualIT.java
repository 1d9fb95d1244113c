package io.senserank.solr;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import io.senserank.Distribution;
import io.senserank.Samples;
import io.senserank.cli.Main;
import io.senserank.files.TextFile;
import io.senserank.local.Configset;
import io.senserank.local.Indexer;
import io.senserank.local.LocalSolr;
import io.senserank.local.ProductFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/**
 * The commands of the README and of every page, run in order in the unpacked archive. Only Solr's
 * address and the folder {@code /var/solr} are replaced. {@link ManualTest} has the requests to
 * {@code $SOLR}.
 */
class ManualIT {
  /** What is not run, and why. The options of such a command are still checked. */
  private static final ImmutableMap<String, String> SKIPPED =
      ImmutableMap.of(
          "^mvn ",
          "it is the build that runs this test",
          "senserank (adapt|distil|bench|eval)",
          "it needs the sentence encoder",
          "\\bDATA\\b|\\.tab\\b|\\.gz\\b|base\\.lexicon",
          "it needs data from outside",
          "https://",
          "it needs a Solr with TLS",
          "--encoder|--measure deep",
          "it fetches the sentence encoder, and DistributionIT covers that",
          "(train|serve).*multistage",
          "it is slow, and other tests cover the measure");

  @TempDir static Path folder;
  private static Path product;
  private static LocalSolr solr;

  @BeforeAll
  static void start() throws Exception {
    product = Distribution.unpack(folder);
    Files.createDirectories(product.resolve("data"));
    writeTheReadersFiles();
    solr = LocalSolr.standalone();
    Indexer.index(
        solr.create("questions", Configset.shipped()),
        TextFile.read(ProductFiles.sampleQuestions()));
    solr.create(
        "forum", Configset.withoutPlugin().withSchema("<field name='title' type='text_en'/>"));
    String schema = page("docs/languages.md").examples("xml").get(1);
    String parsers = page("docs/installing.md").examples("xml").get(1);
    solr.create("faq", Configset.withoutPlugin().withSchema(local(schema)).withConfig(parsers));
    collection("faq").update(List.of(Map.of("id", "1", "question_en", "How do I buy a car?"))).ok();
  }

  @AfterAll
  static void stop() throws IOException {
    solr.close();
  }

  @TestFactory
  List<DynamicTest> everyCommandWorks() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (String name : pages()) {
      Manual page = page(name);
      for (String command : page.commands()) {
        if (!command.contains("$SOLR") && seen.add(command)) {
          tests.add(dynamicTest(name + ": " + command, () -> check(page, command)));
        }
      }
    }
    assertThat(tests).hasSizeGreaterThan(25);
    return tests;
  }

  @Test
  void theRequestInTheReadmeFindsSomething() throws IOException {
    List<String> requests =
        Files.readAllLines(Path.of("README.md")).stream()
            .filter(line -> line.startsWith("defType="))
            .toList();
    assertThat(requests)
        .isNotEmpty()
        .allSatisfy(
            request ->
                assertThat(collection("questions").select(request.split("&", -1)).ids())
                    .isNotEmpty());
  }

  @Test
  void theJavaExampleNeedsOnlyThePluginJarAndLucene() throws Exception {
    Manual page = page("docs/java.md");
    String classpath;
    try (Stream<Path> files = Files.walk(product)) {
      classpath =
          files
              .map(Path::toString)
              .filter(
                  file ->
                      file.matches(".*/(senserank-plugin|lucene-core|lucene-analysis-common)-.*"))
              .collect(Collectors.joining(File.pathSeparator));
    }
    assertThat(page.java(page.examples("java").get(0), classpath))
        .contains(
            "Cluster[representative=0, members=[Member[text=2", "automobile = car, shared sense");
  }

  private static void check(Manual page, String printed) throws Exception {
    String command = local(printed);
    if (command.contains("bin/senserank ")) {
      String arguments = command.replaceFirst("(?s).*?bin/senserank ", "");
      String words = page.shell("printf '%s\\0' " + arguments);
      new CommandLine(Main.class)
          .setCaseInsensitiveEnumValuesAllowed(true)
          .parseArgs(
              Splitter.on('\0').omitEmptyStrings().splitToStream(words).toArray(String[]::new));
    }
    SKIPPED.forEach(
        (pattern, reason) -> assumeFalse(Pattern.compile(pattern).matcher(printed).find(), reason));
    assumeFalse(
        printed.contains("multistage")
            && Files.notExists(product.resolve("plugin/senserank-multistage.jar")),
        "CoreNLP's models come with -Pmultistage");
    if (command.startsWith("curl ")) {
      JsonNode response = page.curl(command).get(0);
      assertThat(response.at("/response/numFound").asInt(1) > 0 || command.contains("fq="))
          .as("%s", response)
          .isTrue();
    } else if (command.startsWith("bin/senserank serve")) {
      serve(page, command);
    } else {
      page.shell(command);
    }
    if (command.contains("--collection forum --field")) {
      // The reader is told to index again.
      collection("forum").update(List.of(Map.of("id", "1", "title", "Buying a cheap car"))).ok();
    }
  }

  private static void serve(Manual page, String command) throws Exception {
    Process server = page.start("bash", "-c", "exec " + command + " --port 0");
    try {
      Endpoint served = new Endpoint(server.inputReader(UTF_8).readLine());
      assertThat(served.ask("/similar", "q=purchase an automobile").ids()).isNotEmpty();
    } finally {
      server.destroy();
      server.waitFor();
    }
  }

  /** The files that the manual supposes its reader to have. */
  private static void writeTheReadersFiles() throws Exception {
    List<String> questions = Samples.QUESTIONS.subList(0, 40);
    List<String> labelled = new ArrayList<>();
    for (String question : questions) {
      labelled.add("1\t" + question + "\tPlease, " + question);
      labelled.add("0\t" + question + "\t" + question + " Again?");
    }
    Files.write(product.resolve("pairs.csv"), labelled);
    Files.write(
        product.resolve("closed-as-duplicate.csv"),
        labelled.stream().filter(row -> row.startsWith("1")).toList());
    Files.writeString(product.resolve("decisions.csv"), "id,duplicate_of,decision\nq3,q1,reject\n");
    Files.copy(ProductFiles.samplePosts(), product.resolve("posts.jsonl"));
    Files.writeString(product.resolve("duplicates.csv"), "id,duplicate_of\np45,p1\n");
    Files.copy(ProductFiles.sampleQuestions(), product.resolve("questions.csv"));
    Files.copy(ProductFiles.sampleQuestions(), product.resolve("all-questions.csv"));
    Files.writeString(
        product.resolve("spanish"),
        "02958343-n\tspa:lemma\tcoche\n02207206-v\tspa:lemma\tcomprar\n");
    page("README.md").shell("bin/senserank lexicon build --out four.lexicon spanish");
    Files.copy(product.resolve("four.lexicon"), product.resolve("data/four.lexicon"));
    Files.copy(product.resolve("four.lexicon"), product.resolve("site.lexicon"));
  }

  private static String local(String text) {
    return text.replace("/var/solr", product.toString())
        .replaceAll("(?<!https://)(http://)?(localhost|127\\.0\\.0\\.1):8983/solr", solr.url());
  }

  private static List<String> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Path.of("docs"))) {
      return Stream.concat(
              Stream.of("README.md"),
              docs.map(Path::toString).filter(name -> name.endsWith(".md")).sorted())
          .toList();
    }
  }

  private static Manual page(String name) {
    return new Manual(Path.of(name), "", product);
  }

  private static Endpoint collection(String name) {
    return new Endpoint(solr.url() + "/" + name);
  }
}
