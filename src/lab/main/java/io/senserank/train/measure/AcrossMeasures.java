package io.senserank.train.measure;

import com.google.common.collect.Lists;
import io.senserank.SenseRank;
import io.senserank.files.Pair;
import io.senserank.files.PairFile;
import io.senserank.lexicon.Lexicon;
import io.senserank.similarity.measure.LearnedMeasure;
import io.senserank.similarity.measure.Measures;
import io.senserank.text.language.Language;
import io.senserank.text.word.Vocabulary;
import io.senserank.train.measure.LossTerm.Group;
import io.senserank.train.measure.MeasureFit.Restraint;
import io.senserank.train.text.LookAlikes;
import io.senserank.train.text.Sentence;
import io.senserank.train.translation.ParallelSentences;
import io.senserank.train.vectors.Variants;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

/**
 * Fits the weights for texts in two languages, whose word order and function words differ even
 * where they say the same. A translated sentence should get the scores that its English original
 * gets, so that a threshold carries over; {@code sense} also learns from the graded pairs.
 */
public final class AcrossMeasures {
  private static final String FIELD = "text";

  /** The files list one kind of text after another, and scores should correlate within a kind. */
  private static final int OF_ONE_KIND = 350;

  private static final int SEARCHES = 1000;
  private static final int LONGEST_QUERY = 130;
  private static final int DEPTH = 10;
  private static final int HITS = 4;

  /** An original scores 1 against itself, which its translation need not reach. */
  private static final double SUREST = 0.95;

  /** Chosen by leaving out kinds of text: a looser hold learns only the kinds that it sees. */
  private static final double SENSE_HOLD = 3e-2;

  private static final double DUPLICATE_HOLD = 1e-2;

  /**
   * A translation against its original, which is first, and that one's neighbours and look-alikes.
   */
  private record Search(String original, List<String> texts, List<Example> examples) {}

  private final SenseRank english = SenseRank.bundled();
  private final List<Group> graded = new ArrayList<>();
  private final List<Search> searches = new ArrayList<>();

  private AcrossMeasures(SenseRank multilingual, Path folder) throws IOException {
    for (String language : ParallelSentences.LANGUAGES) {
      SenseRank across = multilingual.withLanguages(language, Language.ENGLISH);
      List<Pair> pairs = new ArrayList<>();
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.sorted().toList()) {
          if (file.toString().contains('.' + language + "-en.")) {
            pairs.addAll(PairFile.readLabelled(file));
          }
        }
      }
      Lists.partition(pairs, OF_ONE_KIND).stream()
          .filter(run -> run.size() > OF_ONE_KIND / 3)
          .forEach(run -> graded.add(TrainingData.group(run, 5, across)));
      addSearches(ParallelSentences.read(folder, language), across);
    }
  }

  /** Takes a lexicon built with {@code --unrestricted}, which has not seen the sentences. */
  public static void fit(Path data, Lexicon multilingual, Path folder) throws IOException {
    AcrossMeasures fit =
        new AcrossMeasures(SenseRank.of(Variants.tuned(multilingual)), data.resolve("sts/train"));
    ShippedMeasures.write(fit.sense(), Measures.SENSE + Measures.ACROSS, folder);
    ShippedMeasures.write(fit.duplicate(), Measures.DUPLICATE + Measures.ACROSS, folder);
  }

  private void addSearches(Map<String, String> originals, SenseRank across) throws IOException {
    List<String> corpus = originals.values().stream().distinct().toList();
    Vocabulary vocabulary = english.comparison().ofText();
    LookAlikes lookAlikes =
        new LookAlikes(
            corpus.stream().map(text -> Sentence.of(text, vocabulary)).toList(), new Random(1));
    List<String> queries =
        originals.keySet().stream().filter(text -> text.length() <= LONGEST_QUERY).toList();
    try (Directory directory = new ByteBuffersDirectory();
        IndexWriter writer =
            new IndexWriter(directory, new IndexWriterConfig(english.analyzer()))) {
      writer.addDocuments(corpus.stream().map(text -> english.fields(FIELD, text)).toList());
      try (DirectoryReader reader = DirectoryReader.open(writer)) {
        IndexSearcher searcher = new IndexSearcher(reader);
        for (int i = 0; i < queries.size(); i += Math.max(1, queries.size() / SEARCHES)) {
          String original = originals.getOrDefault(queries.get(i), "");
          ScoreDoc[] hits = english.search(searcher, FIELD, original, DEPTH, null);
          Sentence sentence = Sentence.of(original, vocabulary);
          Stream<String> contrasts =
              IntStream.range(0, LookAlikes.KINDS)
                  .boxed()
                  .flatMap(kind -> lookAlikes.make(kind, sentence).stream())
                  .map(Sentence::text);
          Stream<String> found = Stream.of(hits).limit(HITS).map(hit -> corpus.get(hit.doc));
          List<String> texts =
              Stream.of(Stream.of(original), found, contrasts)
                  .flatMap(part -> part)
                  .distinct()
                  .toList();
          PairFeatures features = new PairFeatures(across.comparison(), queries.get(i));
          searches.add(new Search(original, texts, texts.stream().map(features::of).toList()));
        }
      }
    }
  }

  LearnedMeasure sense() {
    List<Group> originalFirst =
        searches.stream()
            .map(
                s ->
                    new Group(
                        s.examples(),
                        IntStream.range(0, s.texts().size())
                            .mapToObj(i -> i == 0 ? 1.0 : 0.0)
                            .toList()))
            .toList();
    return refit(
        Measures.SENSE,
        SENSE_HOLD,
        List.of(
            LossTerm.ofEach(Loss.GRADE, 0.15, graded),
            LossTerm.of(Loss.CORRELATION, 0.13, graded),
            LossTerm.ofEach(Loss.GRADE, 0.15, asInEnglish(Measures.SENSE)),
            LossTerm.of(Loss.ORDER, 0.02, originalFirst)));
  }

  LearnedMeasure duplicate() {
    return refit(
        Measures.DUPLICATE,
        DUPLICATE_HOLD,
        List.of(
            LossTerm.ofEach(Loss.VERDICT, 1, asInEnglish(Measures.DUPLICATE)),
            LossTerm.ofEach(
                Loss.VERDICT, 0.3, graded.stream().map(ShippedMeasures::asVerdicts).toList())));
  }

  private List<Group> asInEnglish(String measure) {
    SenseRank teacher = english.withMeasure(measure);
    List<Group> groups = new ArrayList<>();
    for (Search search : searches) {
      float[] scores = teacher.scores(search.original(), search.texts());
      List<Double> targets =
          IntStream.range(0, scores.length).mapToObj(i -> Math.min(SUREST, scores[i])).toList();
      groups.add(new Group(search.examples(), targets));
    }
    return groups;
  }

  /** What the English weights know of negation and question words stays, as few sentences ask. */
  private LearnedMeasure refit(String measure, double hold, List<LossTerm> lessons) {
    LearnedMeasure start = LearnedMeasure.of(measure, english.comparison().ofText().lexicon());
    // No foreign lemma gets a weight of its own.
    return MeasureFit.from(start, lessons, new Restraint(hold, hold, Integer.MAX_VALUE));
  }
}
