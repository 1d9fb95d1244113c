package io.senserank.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.senserank.search.Duplicates.Cluster;
import io.senserank.search.Duplicates.Match;
import io.senserank.search.Duplicates.Member;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DuplicatesTest {
  @Test
  void chainOfNearMatchesDoesNotJoinItsEnds() {
    List<Match> chain = IntStream.range(0, 5).mapToObj(i -> new Match(i, i + 1, 0.75f)).toList();

    assertThat(new Duplicates(singles(6), chain).clusters())
        .containsExactly(
            new Cluster(1, List.of(new Member(0, 0.75f), new Member(2, 0.75f))),
            new Cluster(3, List.of(new Member(4, 0.75f))));
  }

  @Test
  void copiesStayTogetherAndCountTowardChoosingTheRepresentative() {
    List<IntList> copies = List.of(IntList.of(0, 3), IntList.of(1, 2, 4));

    assertThat(new Duplicates(copies, List.of(new Match(0, 1, 0.5f))).clusters())
        .containsExactly(
            new Cluster(
                1,
                List.of(
                    new Member(2, 1), new Member(4, 1), new Member(0, 0.5f), new Member(3, 0.5f))));
  }

  @Test
  void everyMemberMatchesItsOwnRepresentativeAndNoOtherBetter() {
    Random random = new Random(4);
    for (int round = 0; round < 200; round++) {
      float[][] scores = new float[30][30];
      List<Match> matches = new ArrayList<>();
      for (int a = 0; a < 30; a++) {
        for (int b = 0; b < a; b++) {
          if (random.nextInt(12) == 0) {
            scores[a][b] = 0.5f + random.nextFloat() / 2;
            scores[b][a] = scores[a][b];
            matches.add(new Match(a, b, scores[a][b]));
          }
        }
      }
      List<Cluster> clusters = new Duplicates(singles(30), matches).clusters();

      List<Integer> placed = new ArrayList<>();
      for (Cluster cluster : clusters) {
        placed.add(cluster.representative());
        for (Member member : cluster.members()) {
          placed.add(member.text());
          float[] own = scores[member.text()];
          assertThat(member.score()).isPositive().isEqualTo(own[cluster.representative()]);
          assertThat(clusters).allMatch(other -> own[other.representative()] <= member.score());
        }
      }
      assertThat(placed).doesNotHaveDuplicates();
    }
  }

  private static List<IntList> singles(int count) {
    return IntStream.range(0, count).mapToObj(IntList::of).toList();
  }
}
