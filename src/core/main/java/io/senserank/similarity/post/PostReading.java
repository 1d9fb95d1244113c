package io.senserank.similarity.post;

import io.senserank.text.layout.PartKind;
import io.senserank.text.token.StoredPost;
import io.senserank.text.token.StoredText;
import io.senserank.text.token.Token;
import io.senserank.text.token.Token.Gap;
import io.senserank.text.word.Word;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArraySet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import it.unimi.dsi.fastutil.longs.LongSets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.lucene.util.BytesRef;

/** Which of a post's tokens make its lead, and how much each of the others counts. */
final class PostReading {
  /** A word of the title counts as this many of the body. */
  private static final float TITLE_WEIGHT = 4;

  /** The first line of a text in one field is its title, up to this length. */
  private static final int LONGEST_FIRST_LINE = 30;

  private static final int SHORTEST_OPENING = 4;

  /** A title with fewer terms, such as "Help" or "Bug report", counts less. */
  private static final int SPECIFIC_TITLE = 3;

  /** The lead comes from the first of these that the post has. */
  private static final List<Set<PartKind>> LEADING =
      List.of(
          EnumSet.of(PartKind.PROSE, PartKind.ERROR, PartKind.ADDRESS),
          EnumSet.of(PartKind.FORM_VALUE, PartKind.TAG, PartKind.CODE, PartKind.TRACE),
          EnumSet.of(PartKind.QUOTE, PartKind.LINK),
          EnumSet.complementOf(EnumSet.of(PartKind.DECORATION)),
          EnumSet.allOf(PartKind.class));

  private static final int FIRST_WITHOUT_CONTENT = 3;

  private final PostTokens tokens;
  private final LongSet ignored;
  private final IntArrayList lead = new IntArrayList();
  private final BitSet inLead = new BitSet();
  private final int tier;
  private final PostShape shape;
  private final LongSet titleTerms = new LongArraySet();
  private final LongSet repeatingTitle;

  /** Reads the post as if it lacked the {@code ignored} passages. */
  PostReading(PostTokens tokens, LongSet ignored) {
    this.tokens = tokens;
    this.ignored = ignored;
    repeatingTitle = hasOwnTitle() ? readTitle() : LongSets.EMPTY_SET;
    int first = 0;
    while (first + 1 < LEADING.size() && !has(LEADING.get(first), 0, tokens.size())) {
      first++;
    }
    tier = first;
    shape = chooseLead(LEADING.get(tier));
    lead.forEach(inLead::set);
  }

  /** The weight of a kind of part's words. These were chosen on the training sites. */
  static float weight(PartKind part) {
    return switch (part) {
      case ERROR -> 1.5f;
      case PROSE, TAG, ADDRESS -> 1;
      case QUOTE, LINK -> 0.5f;
      case CODE -> 0.35f;
      case FORM_VALUE -> 0.3f;
      case TRACE -> 0.2f;
      case LABEL, SIGNATURE, GREETING, ID, DECORATION -> 0;
    };
  }

  /** Notes the title's terms, and returns the body's passages that have at least half of them. */
  private LongSet readTitle() {
    for (int token = 0; token < Math.min(tokens.titleSize(), StoredText.MOST_TOKENS); token++) {
      Word word = tokens.word(token);
      if (word != null && word.isContent()) {
        titleTerms.add(word.termHash());
      }
    }
    LongSet repeating = new LongOpenHashSet(4);
    LongSet found = new LongArraySet();
    for (int token = tokens.titleSize(); hasSpecificTitle() && token < tokens.size(); token++) {
      if (tokens.passage(token) != tokens.passage(token - 1)) {
        found.clear();
      }
      Word word = tokens.word(token);
      if (word != null
          && titleTerms.contains(word.termHash())
          && found.add(word.termHash())
          && 2 * found.size() >= titleTerms.size()) {
        repeating.add(tokens.passage(token));
      }
    }
    return repeating;
  }

  private PostShape chooseLead(Set<PartKind> leading) {
    boolean inTitle = has(leading, 0, tokens.titleSize());
    int end = inTitle ? tokens.titleSize() : tokens.size();
    int firstLine = 0;
    for (int i = 0; i < end && lead.size() <= StoredText.MOST_TOKENS; i++) {
      firstLine = firstLine == 0 && tokens.token(i).gap() == Gap.LINE ? lead.size() : firstLine;
      if (leading.contains(tokens.part(i)) && !isIgnored(i)) {
        lead.add(i);
      }
    }
    boolean fits = lead.size() <= StoredText.MOST_TOKENS;
    lead.size(Math.min(lead.size(), StoredText.MOST_TOKENS));
    // A body that is only a quote is a forwarded mail.
    if (has(LEADING.get(0), end, tokens.size())
        || has(Set.of(PartKind.QUOTE), end, tokens.size())) {
      return PostShape.TITLED;
    }
    if (fits) {
      boolean hasCode = tier == 0 && has(Set.of(PartKind.CODE, PartKind.TRACE), 0, tokens.size());
      return hasCode || has(Set.of(PartKind.CODE, PartKind.TRACE), end, tokens.size())
          ? PostShape.TITLED
          : PostShape.QUESTION;
    }
    if (tier == 0 && firstLine > 0 && firstLine <= LONGEST_FIRST_LINE) {
      lead.size(firstLine);
      return PostShape.TITLED;
    }
    lead.size(openingLength());
    return PostShape.UNTITLED;
  }

  /** The first sentence, with the next ones if it is very short. */
  private int openingLength() {
    int length = Math.min(SHORTEST_OPENING, lead.size());
    while (length < Math.min(LONGEST_FIRST_LINE, lead.size())
        && !tokens.token(lead.getInt(length)).gap().endsSentence()) {
      length++;
    }
    return length;
  }

  private boolean has(Set<PartKind> parts, int from, int to) {
    for (int i = from; i < to; i++) {
      if (parts.contains(tokens.part(i)) && !isIgnored(i)) {
        return true;
      }
    }
    return false;
  }

  PostTokens tokens() {
    return tokens;
  }

  PostShape shape() {
    return shape;
  }

  /** Whether it has a title in a field of its own. */
  boolean hasOwnTitle() {
    return tokens.titleSize() > 0 && tokens.titleSize() < tokens.size();
  }

  /** Whether it has one that says enough to tell it from other posts. */
  boolean hasSpecificTitle() {
    return titleTerms.size() >= SPECIFIC_TITLE;
  }

  /**
   * Whether a token's passage could be boilerplate. The title, a passage that repeats it, and an
   * error message never are.
   */
  boolean isRemovable(int token) {
    return (tokens.inBody(token) || !hasOwnTitle())
        && tokens.part(token) != PartKind.ERROR
        && !repeatingTitle.contains(tokens.passage(token));
  }

  boolean isIgnored(int token) {
    return !ignored.isEmpty() && isRemovable(token) && ignored.contains(tokens.passage(token));
  }

  /** Whether it is a form that nobody filled in, or all boilerplate. */
  boolean isUnfilled() {
    long labels =
        IntStream.range(0, tier < FIRST_WITHOUT_CONTENT ? 0 : tokens.size())
            .filter(i -> tokens.part(i) == PartKind.LABEL)
            .mapToLong(tokens::passage)
            .distinct()
            .count();
    return tier >= FIRST_WITHOUT_CONTENT && (labels > 1 || !ignored.isEmpty());
  }

  /** Whether a token is in the title, or in what stands for it. */
  boolean inTitle(int token) {
    return inLead.get(token) || tokens.part(token) == PartKind.TAG;
  }

  /** How far the lead counts as a title. The opening of a text may or may not be one. */
  float titleShare() {
    if (shape == PostShape.TITLED && hasOwnTitle() && !leadInBody() && !hasSpecificTitle()) {
      return Math.max(1, titleTerms.size()) / (float) SPECIFIC_TITLE;
    }
    return shape == PostShape.UNTITLED ? 0.5f : 1;
  }

  /** How much a token counts, where a word of prose counts 1. */
  float weight(int token) {
    if (isIgnored(token) || (shape == PostShape.QUESTION && !inTitle(token))) {
      return 0;
    }
    return inLead.get(token) ? 1 : weight(tokens.part(token));
  }

  /** How often a token counts as a term. Function words do not. */
  float termWeight(int token) {
    Word word = tokens.word(token);
    return word == null || !word.isContent()
        ? 0
        : weight(token) * (inTitle(token) ? TITLE_WEIGHT * titleShare() : 1);
  }

  boolean leadInBody() {
    return !lead.isEmpty() && tokens.inBody(lead.getInt(0));
  }

  /** What the author says in their own words, as a text in one field. */
  StoredPost prose() {
    List<Token> chosen = new ArrayList<>();
    for (int token = 0; token < tokens.size(); token++) {
      if (LEADING.get(tier).contains(tokens.part(token)) && !isIgnored(token)) {
        chosen.add(tokens.token(token));
      }
    }
    BytesRef stored = StoredText.of(chosen);
    return leadInBody() ? new StoredPost(new BytesRef(), stored) : StoredPost.of(stored);
  }

  /** The lead as one stored passage, whose offsets are those of the post. */
  BytesRef lead() {
    List<Token> chosen = new ArrayList<>(lead.size());
    for (int i = 0; i < lead.size(); i++) {
      Token token = tokens.token(lead.getInt(i));
      // The punctuation around what is left out still separates what is left in.
      for (int skipped = i == 0 ? lead.getInt(0) : lead.getInt(i - 1) + 1;
          skipped < lead.getInt(i);
          skipped++) {
        Gap gap = tokens.token(skipped).gap();
        token = gap.compareTo(token.gap()) > 0 ? token.after(gap) : token;
      }
      chosen.add(token);
    }
    return BytesRef.deepCopyOf(StoredText.of(chosen));
  }
}
