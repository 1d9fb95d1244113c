package io.senserank.similarity.align;

import io.senserank.lexicon.Relation;
import io.senserank.text.language.Kind;
import io.senserank.text.language.Spelling;
import io.senserank.text.word.Passage;
import io.senserank.text.word.Senses;
import io.senserank.text.word.Word;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Links words by every kind of evidence that needs no context. Symmetric. */
public final class EvidenceLinker implements Linker {
  /** Below this closeness, words have nothing to do with each other. */
  private static final float FAINT = 0.25f;

  /** From this closeness up, a word that the lexicon lacks may be a name's short form. */
  private static final float ALIAS = 0.85f;

  /** Just enough to align two names that nothing else claims, however unlike they are. */
  private static final float UNLIKE_NAMES = 0.31f;

  private static final int SHORTEST_WITH_SLIP = 4;

  /** In Chinese and Japanese one other character makes another word. */
  private static final char FIRST_CJK = '\u2E80';

  private final Passage query;
  private final Vectors vectors;
  private final QuerySieve sieve;

  public EvidenceLinker(Passage query, Vectors vectors) {
    this(query, vectors, new QuerySieve(query));
  }

  EvidenceLinker(Passage query, Vectors vectors, QuerySieve sieve) {
    this.query = query;
    this.vectors = vectors;
    this.sieve = sieve;
  }

  @Override
  public void link(Word word, Sink sink) {
    long related = sieve.related(word);
    boolean crossing = word.crosses(query.word(0));
    long worthALook =
        crossing ? QuerySieve.ALL : word.isContent() ? related | sieve.alike(word) : related;
    for (int base = 0; base < query.units(); base += Long.SIZE) {
      long inBlock = Passage.span(0, Math.min(Long.SIZE, query.units() - base));
      for (long rest = worthALook & inBlock; rest != 0; rest &= rest - 1) {
        int unit = base + Spans.first(rest);
        link(word, unit, (related & rest & -rest) != 0, crossing, sink);
      }
    }
  }

  private void link(Word word, int unit, boolean related, boolean crossing, Sink sink) {
    Word other = query.word(unit);
    if (crossing
        ? TranslationLinks.link(word, other, vectors, unit, sink)
        : related && linkIdentical(word, other, unit, sink)) {
      return;
    }
    if (word.isContent() && other.isContent()) {
      linkContent(word, other, related, unit, sink);
    } else if (related && tie(word, other) == Relation.ANTONYM) {
      sink.add(unit, Reason.OPPOSITE, 0.8f);
    }
  }

  private static boolean linkIdentical(Word a, Word b, int unit, Sink sink) {
    if (a.formHash() == b.formHash()) {
      sink.add(unit, Reason.SAME_LEMMA, 1);
    } else if (a.lemmaHash() == b.lemmaHash()) {
      sink.add(unit, a.kind() == Kind.NUMBER ? Reason.SAME_NUMBER : Reason.SAME_LEMMA, 0.98f);
    } else {
      return false;
    }
    return true;
  }

  private void linkContent(Word a, Word b, boolean related, int unit, Sink sink) {
    float closeness =
        a.sketch().distance(b.sketch()) > QuerySieve.FURTHEST_SKETCH
            ? 0
            : closeness(vectors.cosine(a, b));
    if (a.kind() == Kind.NUMBER && b.kind() == Kind.NUMBER) {
      sink.add(unit, Reason.OTHER_NUMBER, Math.max(0.4f, closeness / 2));
    } else if (related && linkByLexicon(a, b, closeness, unit, sink)) {
      return;
    } else if (isSlip(a, b)) {
      sink.add(unit, Reason.SPELLING, 0.9f);
    } else if (a.kind() == Kind.NAME && b.kind() == Kind.NAME) {
      sink.add(unit, Reason.OTHER_NAME, Math.max(UNLIKE_NAMES, closeness));
    } else if (closeness > FAINT) {
      sink.add(unit, likeness(a, b, related, closeness), closeness);
    }
  }

  /** Synonyms rarely have a cosine above a half, so cosines are stretched toward 1. */
  private static float closeness(float cosine) {
    float distance = 1 - Math.max(0, cosine);
    return Math.min(0.96f, 1 - distance * distance);
  }

  private static boolean linkByLexicon(Word a, Word b, float closeness, int unit, Sink sink) {
    Relation tie = tie(a, b);
    float sense = (float) Math.sqrt(a.senses().shared(b.senses()));
    if (tie == Relation.ANTONYM && sense < 0.5f) {
      sink.add(unit, Reason.OPPOSITE, 0.8f);
    } else if (tie == Relation.NATIONALITY) {
      sink.add(unit, Reason.NATIONALITY, 0.85f);
    } else if (tie == Relation.DERIVATION
        || tie == Relation.BASE_FORM
        || (a.termHash() == b.termHash() && !a.crosses(b))) {
      sink.add(unit, Reason.DERIVATION, blend(0.7f, closeness));
    } else if (sense > 0) {
      sink.add(unit, Reason.SHARED_SENSE, blend(0.1f + 0.8f * sense, closeness));
    } else if (tie == Relation.PARAPHRASE || tie == Relation.TRANSLATION) {
      sink.add(unit, Reason.PARAPHRASE, blend(0.5f, closeness));
    } else if (sharedParts(a, b) > 0) {
      sink.add(unit, Reason.IDENTIFIER_PART, blend(0.7f * sharedParts(a, b), closeness));
    } else if (isKindOf(a.senses(), b.senses()) || isKindOf(b.senses(), a.senses())) {
      sink.add(unit, Reason.BROADER, blend(0.25f, closeness));
    } else {
      return false;
    }
    return true;
  }

  /** What it means that two words' vectors are close. */
  private static Reason likeness(Word a, Word b, boolean related, float closeness) {
    if (mayBeName(a) && mayBeName(b) && closeness < ALIAS) {
      return Reason.OTHER_NAME;
    }
    boolean siblings = related && SortedInts.shared(a.senses().parents(), b.senses().parents()) > 0;
    return siblings ? Reason.NEIGHBOURS : Reason.VECTOR;
  }

  /** Either witness may convince, and the two together never reach a word's own lemma. */
  private static float blend(float lexical, float closeness) {
    return Math.min(0.96f, 1 - (1 - lexical) * (1 - closeness));
  }

  private static @Nullable Relation tie(Word a, Word b) {
    Relation forth = a.tieTo(b);
    Relation back = b.tieTo(a);
    if (forth == null || back == null) {
      return forth == null ? back : forth;
    }
    return forth == Relation.ANTONYM || (back != Relation.ANTONYM && forth.compareTo(back) < 0)
        ? forth
        : back;
  }

  private static boolean isKindOf(Senses narrow, Senses broad) {
    return broad.size() > 0 && Arrays.binarySearch(narrow.parents(), broad.synset(0)) >= 0;
  }

  /** The Dice coefficient of their parts, a plain word being its own one part. */
  private static float sharedParts(Word a, Word b) {
    if (a.parts().length > 0 && b.parts().length > 0) {
      return 2f * SortedInts.shared(a.parts(), b.parts()) / (a.parts().length + b.parts().length);
    }
    Word whole = a.parts().length > 0 ? a : b;
    Word plain = a.parts().length > 0 ? b : a;
    boolean isPart = Arrays.binarySearch(whole.parts(), Word.key(plain.termHash())) >= 0;
    return isPart ? 2f / (whole.parts().length + 1) : 0;
  }

  /** "form" is no slip for "from", nor "ext3" for "ext4": one word is unknown, and has no digit. */
  private static boolean isSlip(Word a, Word b) {
    return (a.kind() == Kind.UNKNOWN || b.kind() == Kind.UNKNOWN)
        && a.initial() < FIRST_CJK
        && Math.abs(a.length() - b.length()) <= 1
        && Math.min(a.length(), b.length()) >= SHORTEST_WITH_SLIP
        && Spelling.oneSlipApart(a.form(), b.form())
        && isLetters(a.form())
        && isLetters(b.form());
  }

  private static boolean isLetters(String form) {
    for (int i = 0; i < form.length(); i++) {
      if (!Character.isLetter(form.charAt(i)) && form.charAt(i) != '-') {
        return false;
      }
    }
    return true;
  }

  private static boolean mayBeName(Word word) {
    return word.kind() == Kind.NAME || word.kind() == Kind.UNKNOWN;
  }
}
