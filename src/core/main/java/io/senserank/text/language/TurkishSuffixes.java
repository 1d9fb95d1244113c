package io.senserank.text.language;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The chains of suffixes that may follow a Turkish stem. Letters that alternate by harmony are
 * written as one: A for a and e, H for the high vowels, D for d and t, K for k and g.
 */
final class TurkishSuffixes {
  // Y, S and N are consonants that part two vowels, and I is a vowel that parts two consonants.
  private static final String PERSON = "(?:YHm|sHn|YHz|sHnHz|lAr)";
  private static final String SHORT_PERSON = "(?:m|n|K|nHz|lAr)";
  private static final String COPULA =
      "(?:(?:lAr)?(?:Y(?:DH|sA)%s?|YmHs%s?|YKAn)|%2$s?(?:DHr(?:lAr)?)?)"
          .formatted(SHORT_PERSON, PERSON);
  private static final String CASE = "(?:Y[HA]|(?<=H)n(?:[HA]|DAn?)|DAn?|NHn|YlA)?";
  private static final String INFLECTION =
      "(?:lAr)?(?:I[mn](?:Hz)?|SH)?%s(?:(?<=DA|Hn)KH(?:lAr)?%1$s)?".formatted(CASE);
  private static final String TENSE =
      "(?:(?:Iyor|mHs|YAcAK|(?:(?<![AHo])[AH]|(?<=[AHo]))r|(?<=mA)(?:z|yHz)|mAlH|mAKDA|YAlHm|YAyHm)%s|(?:DH|sA)%s?(?:Y(?:sA|DH)%2$s?)?)"
          .formatted(COPULA, SHORT_PERSON);

  private static final Pattern NOUN =
      compile("(?:lH|sHz|lHK|cH|cHK|sAl|cA){0,2}?" + INFLECTION + "(?<is>" + COPULA + ")");
  private static final Pattern VERB =
      compile(
          "(?:DHr|(?<=[AHrl])D|(?<![AHo])Hl|In|Is){0,3}?(?:YAbHl)?"
              + "(?<not>(?:YA)?m(?:A|(?=Hyor)))??(?:YAbHl)?"
              + "(?:(?:mAK|mA|YHs|YAn|DHK|YAcAK|mHs|YHcH)%s|%s|YHp|YArAK|YHncA|DHKcA|sHn(?:lAr)?|YHn(?:Hz)?)?"
                  .formatted(INFLECTION + COPULA, TENSE));

  private final String sounds;

  /** For a folded word whose letters each have one ASCII equivalent. */
  TurkishSuffixes(String ascii) {
    sounds = Spelling.replaceLetters(ascii, "aeiudtkg", "AAHHDDKK");
  }

  private static Pattern compile(String chain) {
    return Pattern.compile(
        chain
            .replace("Y", "(?:(?<=[AHo])y|(?<![AHo]))")
            .replace("S", "(?:(?<=[AHo])s|(?<![AHo]))")
            .replace("N", "(?:(?<=[AHo])n|(?<![AHo]))")
            .replace("I", "(?:(?<![AHo])H|(?<=[AHo]))"));
  }

  /** Whether the letters from {@code start} on can follow a stem of this class. */
  boolean follow(int start, boolean verb) {
    return from(start, verb ? VERB : NOUN).matches();
  }

  /** Whether they negate a verb. Where -ma may also make a noun, it is taken to. */
  boolean negate(int start) {
    Matcher chain = from(start, VERB);
    return chain.matches() && chain.group("not") != null;
  }

  /** Whether they make a noun a predicate, which is rarer than the verb ending that looks alike. */
  boolean predicate(int start) {
    Matcher chain = from(start, NOUN);
    return chain.matches() && !chain.group("is").isEmpty();
  }

  boolean startWithVowel(int start) {
    return sounds.startsWith("A", start) || sounds.startsWith("H", start);
  }

  boolean startWithProgressive(int start) {
    return sounds.startsWith("Hyor", start);
  }

  private Matcher from(int start, Pattern chain) {
    return chain.matcher(sounds).region(start, sounds.length()).useTransparentBounds(true);
  }
}
