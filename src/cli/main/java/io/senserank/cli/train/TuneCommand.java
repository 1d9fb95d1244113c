package io.senserank.cli.train;

import io.senserank.cli.options.CollectionLexicons;
import io.senserank.cli.options.DuplicateOptions;
import io.senserank.cli.options.OutputFiles;
import io.senserank.cli.options.Ranges;
import io.senserank.cli.options.TextSource;
import io.senserank.cli.options.UnusedOptions;
import io.senserank.embedding.Encoder;
import io.senserank.eval.tune.ScratchLexicons;
import io.senserank.eval.tune.Site;
import io.senserank.eval.tune.Tuning;
import io.senserank.lexicon.Lexicon;
import io.senserank.lexicon.Lexicons;
import io.senserank.text.language.Language;
import io.senserank.text.word.Vocabulary;
import io.senserank.train.vectors.Adaptation;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The command {@code tune}. */
@Command(
    name = "tune",
    description = {
      "Fits vectors, weights and the threshold to your posts and their known duplicates.",
      "It keeps only what wins on searches that it kept aside, and writes a lexicon."
    })
public final class TuneCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private TextSource source;
  @Mixin private DuplicateOptions options;

  @Option(
      names = "--duplicates",
      paramLabel = "FILE",
      description = "Pairs of ids: a duplicate, then its original. Adds to the posts' own marks.")
  private @Nullable Path duplicates;

  @Option(names = "--out", required = true, paramLabel = "PATH", description = "The new lexicon.")
  private Path out;

  @Option(
      names = "--precision",
      paramLabel = "P",
      description = "The share of flags at 0.5 that must be right (default: ${DEFAULT-VALUE}).")
  private double precision = Tuning.USUAL_PRECISION;

  @Option(names = "--no-adapt", description = "Keep the vectors, and so need no encoder.")
  private boolean keepVectors;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Fit the vectors to at most N posts (default: ${DEFAULT-VALUE}).")
  private int sample = Adaptation.USUAL_SAMPLE;

  @Option(
      names = "--switch",
      description = "Switch the collection to the result. Its nodes must be able to read --out.")
  private boolean switches;

  @Override
  public Integer call() throws IOException {
    Ranges.check("--precision", precision, 0.01, 1.0);
    Ranges.check("--sample", sample, 1, Integer.MAX_VALUE);
    new OutputFiles().reading(source.file()).reading(duplicates).check("--out", out);
    Vocabulary start = options.measure().comparison().ofText();
    boolean adapts = !keepVectors && start.language().equals(Language.ENGLISH);
    if (!adapts) {
      UnusedOptions.refuse(spec, List.of("--sample"), "is for adapting English vectors");
    }
    if (switches) {
      checkSwitch(start.lexicon());
    }
    Site site = readSite();
    Tuning tuning = Tuning.of(site, start);
    PrintWriter report = spec.commandLine().getOut();
    try (ScratchLexicons scratch = new ScratchLexicons()) {
      if (adapts && tuning.hasEnoughToGoBy()) {
        try (Encoder encoder = Encoder.quantised()) {
          tuning.tryVectors(
              scratch.adapted(start.lexicon(), Tuning.postsToAdaptTo(site), sample, encoder));
        }
      }
      tuning.finish(precision);
      tuning.write(out);
    }
    tuning.print(report);
    report.println("Wrote " + out);
    report.flush();
    if (switches) {
      String file = out.toAbsolutePath().normalize().toString();
      new CollectionLexicons(source.solr()).switchTo(file, List.of(), report);
    }
    return ExitCode.OK;
  }

  private Site readSite() throws IOException {
    KnownDuplicates known =
        new KnownDuplicates(source.read(List.of(), KnownDuplicates.FIELDS).entries());
    if (duplicates != null) {
      known.addFrom(source.columns().file(duplicates));
    }
    return known.site(spec.commandLine().getErr());
  }

  /** A switch must not take away the synonyms or languages of a lexicon that was not given. */
  private void checkSwitch(Lexicon start) throws IOException {
    if (!source.solr().isGiven()) {
      throw new IllegalArgumentException("--switch is for a collection, not a file");
    }
    Set<String> unknown = new HashSet<>(new CollectionLexicons(source.solr()).versions());
    unknown.remove(start.manifest().version());
    if (!unknown.isEmpty() && Files.exists(out)) {
      Lexicon earlier = Lexicons.inUserCache().open(out);
      if (earlier.manifest().hasSameWordsAs(start.manifest())) {
        unknown.remove(earlier.manifest().version());
      }
    }
    if (!unknown.isEmpty()) {
      throw new IllegalArgumentException(
          "the collection uses the lexicon %s, whose words a switch could lose; give it with --lexicon"
              .formatted(unknown.iterator().next()));
    }
  }
}
