package io.senserank.text.language;

/** Roughly how a word in Latin letters sounds: finds a name or loanword in another spelling. */
public final class Sound {
  private static final String LETTERS = "bcdefgjklmnopqrstuvwyzah";
  private static final String CLASSES = "bkdifggklmnubkrstufuisah";
  private static final String WEAK = "aiuh";
  private static final float WEAK_EDIT = 0.4f;

  private final String sounds;

  /** The sound of a word in lower case. */
  public Sound(String latin) {
    String spelled = latin.replace("tion", "sion").replace("x", "ks").replace("tch", "ch");
    StringBuilder heard = new StringBuilder();
    for (int i = 0; i < spelled.length(); i++) {
      char next = i + 1 < spelled.length() ? spelled.charAt(i + 1) : ' ';
      char sound = soundOf(spelled.charAt(i), next);
      if (next == 'h' && "cgkpst".indexOf(spelled.charAt(i)) >= 0) {
        i++;
      }
      if (heard.isEmpty() || heard.charAt(heard.length() - 1) != sound) {
        heard.append(sound);
      }
    }
    sounds = heard.toString();
  }

  private static char soundOf(char letter, char next) {
    if (letter == 'c' && "eiyh".indexOf(next) >= 0) {
      return 's';
    }
    if (letter == 'p' && next == 'h') {
      return 'f';
    }
    int known = LETTERS.indexOf(letter);
    return known < 0 ? letter : CLASSES.charAt(known);
  }

  /** Its consonants, which Arabic writes in full and which loanwords keep. */
  public String skeleton() {
    StringBuilder skeleton = new StringBuilder();
    for (int i = 0; i < sounds.length(); i++) {
      if (!isWeak(sounds.charAt(i))) {
        skeleton.append(sounds.charAt(i));
      }
    }
    return skeleton.toString();
  }

  /** From 0 to 1: one less the edits that part them for each sound, a vowel's being cheap. */
  public float closeness(Sound other) {
    String a = sounds;
    String b = other.sounds;
    float[] row = new float[b.length() + 1];
    for (int j = 1; j <= b.length(); j++) {
      row[j] = row[j - 1] + cost(b.charAt(j - 1));
    }
    for (int i = 0; i < a.length(); i++) {
      float diagonal = row[0];
      float own = cost(a.charAt(i));
      row[0] += own;
      for (int j = 1; j <= b.length(); j++) {
        float theirs = cost(b.charAt(j - 1));
        float change = a.charAt(i) == b.charAt(j - 1) ? 0 : 1.25f * Math.max(own, theirs);
        float best = Math.min(diagonal + change, Math.min(row[j] + own, row[j - 1] + theirs));
        diagonal = row[j];
        row[j] = best;
      }
    }
    return Math.max(0, 1 - row[b.length()] / Math.max(1, Math.min(a.length(), b.length())));
  }

  private static float cost(char sound) {
    return isWeak(sound) ? WEAK_EDIT : 1;
  }

  private static boolean isWeak(char sound) {
    return WEAK.indexOf(sound) >= 0;
  }
}
