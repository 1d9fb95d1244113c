package io.senserank.train;

import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.train.Lesson.Group;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The examples that the shipped measures are fitted on.
 *
 * @param graded a group for each STS file, with its grades scaled to 0..1
 * @param questions Quora's labelled pairs
 * @param searches the same as searches
 * @param swaps PAWS's labelled pairs, which differ in the order of their words
 * @param contrasts generated
 */
record Material(
    List<Group> graded,
    List<Group> questions,
    List<Group> searches,
    List<Group> swaps,
    List<Group> contrasts) {
  /** English files; those of machine translation and of FrameNet are graded for other things. */
  private static final Pattern GRADED =
      Pattern.compile("201\\d\\.(?!SMT|FNWN)[^.]*(?<!es-es)\\.tsv");

  private static final int SEARCHES = 9000;
  private static final int CONTRASTS_OF_EACH_KIND = 1200;

  /** Reads the data folder; {@code unrestricted} leaves out sets for non-commercial use. */
  static Material read(Path data, SenseRank rank, boolean unrestricted) throws IOException {
    List<Group> graded = new ArrayList<>();
    List<String> texts = new ArrayList<>();
    try (Stream<Path> files = Files.list(data.resolve("sts/train"))) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        if (GRADED.matcher(name).matches() && !(unrestricted && name.contains("MSR"))) {
          List<Pair> pairs = PairFile.readLabelled(file);
          graded.add(group(pairs, 5, rank));
          pairs.forEach(pair -> texts.add(pair.first()));
        }
      }
    }
    List<Pair> swaps = PairFile.readLabelled(data.resolve("questions/paws-dev.pairs.tsv"));
    List<Pair> questions =
        unrestricted
            ? List.of()
            : PairFile.readLabelled(data.resolve("questions/quora-train.pairs.tsv"));
    List<String> seeds =
        unrestricted ? texts : questions.stream().map(Pair::first).distinct().toList();
    return new Material(
        graded,
        List.of(group(questions, 1, rank)),
        new Forum(rank, questions).searches(SEARCHES),
        List.of(group(swaps, 1, rank)),
        Contrasts.from(seeds, rank.comparison(), CONTRASTS_OF_EACH_KIND));
  }

  /** The pairs as examples, with their labels divided by {@code top}. */
  static Group group(List<Pair> pairs, double top, SenseRank rank) {
    return new Group(
        pairs.parallelStream()
            .map(p -> new PairFeatures(rank.comparison(), p.first()).of(p.second()))
            .toList(),
        pairs.stream().map(pair -> pair.label().orElseThrow() / top).toList());
  }
}
