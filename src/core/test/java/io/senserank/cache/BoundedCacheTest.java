package io.senserank.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BoundedCacheTest {
  private final BoundedCache<Integer> cache = new BoundedCache<>(1000);

  @Test
  void givesEachKeyItsOwnValueWhileThreadsEvict() {
    int[] keys = new Random(1).ints(400_000, 0, 3000).toArray();
    assertThat(IntStream.of(keys).parallel().allMatch(key -> ask(key) == key)).isTrue();
    assertThat(held(0, 3000)).isBetween(900L, 1000L);
  }

  @Test
  void holdsNearlyAllThatFits() {
    IntStream.range(0, 900).forEach(this::ask);
    assertThat(held(0, 900)).isGreaterThan(870);
  }

  @Test
  void aFloodOfRareKeysLeavesTheCommonOnes() {
    for (int rare = 1000; rare < 50_000; rare++) {
      ask(rare);
      ask(rare % 200);
    }
    assertThat(held(0, 200)).isGreaterThan(190);
  }

  private int ask(int number) {
    Integer value = cache.get(key(number));
    return value == null ? cache.put(key(number), number) : value;
  }

  private long held(int from, int to) {
    return IntStream.range(from, to).filter(number -> cache.get(key(number)) != null).count();
  }

  private static long key(int number) {
    return BoundedCache.mix(BoundedCache.mix(1, number), 0);
  }
}
