package io.senserank.dedupe;

import io.senserank.dedupe.DuplicateFinder.PairTest;
import io.senserank.text.language.Spelling;
import io.senserank.text.token.Tokenizer;
import io.senserank.text.word.Vocabulary;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Groups the posts that differ only in what no measure sees, such as letter case. */
final class Copies {
  private Copies() {}

  /** The same for copies, and 0 for a blank post. */
  static long key(String title, String body, Vocabulary vocabulary) {
    return title.isBlank() && body.isBlank()
        ? 0
        : 31 * key(title, vocabulary) + key(body, vocabulary) + 1;
  }

  private static long key(String text, Vocabulary vocabulary) {
    StringJoiner words = new StringJoiner("\n").setEmptyValue(text.strip());
    Tokenizer.tokens(text).forEach(token -> words.add(vocabulary.fold(token.text())));
    return Spelling.hash(words.toString());
  }

  /**
   * Every post is in one group, and the groups are in the order of their first posts.
   *
   * @param keys 0 for a post that stays alone
   * @param rejected keeps two copies apart; null if no pair is rejected
   */
  static List<IntList> group(long[] keys, @Nullable PairTest rejected) {
    List<IntList> groups = new ArrayList<>();
    Long2ObjectOpenHashMap<IntList> byKey = new Long2ObjectOpenHashMap<>();
    for (int i = 0; i < keys.length; i++) {
      int post = i;
      IntList group = keys[post] == 0 ? null : byKey.get(keys[post]);
      if (group == null
          || (rejected != null
              && group.intStream().anyMatch(other -> rejected.test(other, post)))) {
        group = new IntArrayList(1);
        groups.add(group);
        byKey.putIfAbsent(keys[post], group);
      }
      group.add(post);
    }
    return groups;
  }
}
