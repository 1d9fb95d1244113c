package io.senserank.train.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes questions, complaints and bug titles, which dictionaries and manuals lack, by filling
 * frames with phrases from a corpus. They need not make sense: they show the encoder each word in
 * the kind of text that users write.
 */
public final class QuestionGenerator {
  private static final int LONGEST_PHRASE = 3;
  private static final Pattern CHOICE = Pattern.compile("\\(([^()]*)\\)");
  private static final Pattern SLOT = Pattern.compile("[_~9]");
  private static final Pattern INFINITIVE = Pattern.compile("to \\S+( \\S+){0,5}");
  private static final Splitter PHRASES =
      Splitter.onPattern(
              "(?iU)[^\\p{L}\\d ]|\\b(an?|the|of|to|in|on|for|with|at|by|from|as|and|or|but|not?"
                  + "|is|are|was|were|be|been|its?|this|that|these|those|s?he|they|we|you|i|his|her"
                  + "|their|y?our|my|him|them|me|which|who|what|when|where|how|why|if|than|then|so"
                  + "|such|can|could|will|would|may|should|must|do|does|did|has|have|had|into|out"
                  + "|up|about|some(one|thing)?|any|all|each|other|especially|usually|also|s|t)\\b")
          .trimResults()
          .omitEmptyStrings();

  private final Random random = new Random(1);
  private final List<String> frames;
  private final List<String> verbPhrases = new ArrayList<>();

  /** A word, as the phrases of each text that holds it. Rare words get more than their share. */
  private final List<Topic> topics = new ArrayList<>();

  private record Topic(String word, List<List<String>> texts) {}

  public QuestionGenerator(List<String> corpus) throws IOException {
    frames =
        Resources.readLines(Resources.getResource(getClass(), "question-frames.txt"), UTF_8)
            .stream()
            .filter(line -> !line.startsWith("#"))
            .toList();
    Map<String, List<List<String>>> textsOfWords = new LinkedHashMap<>();
    for (String text : corpus) {
      if (INFINITIVE.matcher(text).matches()) {
        verbPhrases.add(text.substring("to ".length()));
      }
      List<String> phrases = phrasesOf(text);
      for (String word : wordsOf(String.join(" ", phrases).toLowerCase(Locale.ROOT))) {
        textsOfWords.computeIfAbsent(word, unused -> new ArrayList<>()).add(phrases);
      }
    }
    textsOfWords.forEach(
        (word, texts) ->
            topics.addAll(
                Collections.nCopies((int) Math.sqrt(texts.size() - 1.0), new Topic(word, texts))));
    if (topics.isEmpty() || verbPhrases.isEmpty()) {
      throw new IllegalArgumentException(
          "questions need texts with repeated words and with verb phrases such as 'to pay a bill'");
    }
  }

  /** The next text of a sequence that depends only on the corpus. */
  public String next() {
    String frame = any(frames);
    for (Matcher choice = CHOICE.matcher(frame); choice.find(); choice.reset(frame)) {
      frame = choice.replaceAll(found -> any(Splitter.on('|').splitToList(found.group(1))));
    }
    Topic topic = any(topics);
    int subject = frame.indexOf('_');
    return SLOT.matcher(frame)
        .replaceAll(
            slot ->
                Matcher.quoteReplacement(
                    switch (slot.group()) {
                      case "~" -> any(verbPhrases);
                      case "9" -> String.valueOf(1 + random.nextInt(random.nextBoolean() ? 9 : 70));
                      default -> phrase(topic, slot.start() == subject);
                    }));
  }

  /** A phrase that holds the topic's word, or else one that was seen beside it. */
  private String phrase(Topic topic, boolean holdsWord) {
    List<String> fitting =
        any(topic.texts()).stream()
            .filter(phrase -> phrase.toLowerCase(Locale.ROOT).contains(topic.word()) == holdsWord)
            .toList();
    return fitting.isEmpty() ? any(topics).word() : any(fitting);
  }

  private static List<String> phrasesOf(String text) {
    return PHRASES
        .splitToStream(text)
        .flatMap(run -> Lists.partition(wordsOf(run), LONGEST_PHRASE).stream())
        .map(words -> String.join(" ", words))
        .toList();
  }

  private static List<String> wordsOf(String phrase) {
    return Splitter.on(' ').omitEmptyStrings().splitToList(phrase);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
