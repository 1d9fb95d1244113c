package io.senserank.multistage.sentence;

import edu.stanford.nlp.ie.crf.CRFClassifier;
import edu.stanford.nlp.ling.CoreAnnotations.AnswerAnnotation;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.parser.nndep.DependencyParser;
import edu.stanford.nlp.tagger.maxent.MaxentTagger;
import edu.stanford.nlp.trees.TypedDependency;
import io.senserank.text.token.Token;
import io.senserank.text.token.Token.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** CoreNLP's tagger, dependency parser and name finder, loaded once for the process. */
public final class CoreNlp {
  private static final String MODELS = "edu/stanford/nlp/models/";
  private static final String TAGGER = MODELS + "pos-tagger/english-left3words-distsim.tagger";
  private static final String PARSER = MODELS + "parser/nndep/english_UD.gz";
  private static final String NAMES = MODELS + "ner/english.all.3class.distsim.crf.ser.gz";

  /** The models, what loading them needs besides, and the caches. */
  static final long MEGABYTES_NEEDED = 700;

  /** The tokenizer takes the full stop after these for the end of a sentence. */
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          "Mr", "Mrs", "Ms", "Dr", "Prof", "St", "Sen", "Rep", "Gov", "Gen", "Lt", "Col", "vs",
          "Jan", "Feb", "Aug", "Sept", "Oct", "Nov", "Dec");

  private static @Nullable CoreNlp loaded;

  // The hungriest first, while the heap is emptiest.
  private final DependencyParser dependencies = DependencyParser.loadFromModelFile(PARSER);
  private final CRFClassifier<CoreLabel> names = CRFClassifier.getClassifierNoExceptions(NAMES);
  private final MaxentTagger tagger = new MaxentTagger(TAGGER);
  private final Parser parser = new CachingParser(this::parse);

  private CoreNlp() {}

  /** Whether the models are on the class path. */
  static boolean isInstalled() {
    return CoreNlp.class.getClassLoader().getResource(PARSER) != null;
  }

  /**
   * The models. The first call takes some seconds.
   *
   * @throws IllegalArgumentException if they are not installed, or the heap has no room for them
   */
  public static synchronized CoreNlp load() {
    if (loaded == null) {
      if (!isInstalled()) {
        throw new IllegalArgumentException(
            "the measure 'multistage' needs CoreNLP's models: build senserank-multistage.jar with"
                + " 'mvn -Pmultistage package' and put it beside the plugin jar, or start"
                + " 'senserank serve' with --multistage");
      }
      Heap.require(MEGABYTES_NEEDED);
      loaded = new CoreNlp();
    }
    return loaded;
  }

  /** A parser that remembers a bounded number of passages. */
  public Parser parser() {
    return parser;
  }

  /** Runs the three models on a sentence's words and marks, and gives a node for each. */
  public List<Parser.Node> annotate(List<String> sentence) {
    List<CoreLabel> labels = sentence.stream().map(CoreLabel::wordFromString).toList();
    tagger.tagCoreLabels(labels);
    List<CoreLabel> named = names.classifySentence(labels);
    int[] heads = new int[labels.size()];
    String[] relations = new String[labels.size()];
    for (TypedDependency arc : dependencies.predict(labels).typedDependencies()) {
      heads[arc.dep().index() - 1] = arc.gov().index();
      relations[arc.dep().index() - 1] = arc.reln().toString().intern();
    }
    List<Parser.Node> nodes = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      String relation = relations[i] == null ? "dep" : relations[i];
      String entity = named.get(i).get(AnswerAnnotation.class);
      nodes.add(new Parser.Node(labels.get(i).tag(), heads[i] - 1, relation, entity));
    }
    return nodes;
  }

  private List<Parser.Node> parse(List<Token> tokens) {
    List<Parser.Node> nodes = new ArrayList<>(tokens.size());
    for (int start = 0, end = 1; start < tokens.size(); end++) {
      if (end == tokens.size() || (tokens.get(end).gap().endsSentence() && !isShort(tokens, end))) {
        parseSentence(tokens.subList(start, end), nodes);
        start = end;
      }
    }
    return List.copyOf(nodes);
  }

  /** Stored text keeps only where punctuation stood, so a comma stands for any mark within. */
  private void parseSentence(List<Token> tokens, List<Parser.Node> nodes) {
    List<String> sentence = new ArrayList<>();
    List<Integer> indices = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (i > 0 && tokens.get(i).gap() == Gap.PUNCTUATION) {
        sentence.add(",");
        indices.add(Parser.ROOT);
      }
      sentence.add(tokens.get(i).text());
      indices.add(nodes.size() + i);
    }
    sentence.add(".");
    indices.add(Parser.ROOT);
    List<Parser.Node> annotated = annotate(sentence);
    for (int i = 0; i < annotated.size(); i++) {
      Parser.Node node = annotated.get(i);
      if (indices.get(i) != Parser.ROOT) {
        int head = node.head() == Parser.ROOT ? Parser.ROOT : indices.get(node.head());
        nodes.add(new Parser.Node(node.tag(), head, node.relation(), node.entity()));
      }
    }
  }

  /** Whether the token before this one is an initial or an abbreviation. */
  private static boolean isShort(List<Token> tokens, int next) {
    String word = tokens.get(next - 1).text();
    return ABBREVIATIONS.contains(word)
        || (Character.isUpperCase(word.charAt(0)) && (word.length() == 1 || word.contains(".")));
  }
}
