package io.senserank.importers.language;

import io.senserank.text.language.Language;
import io.senserank.text.language.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Lists the shapes that each root of Starlang's Turkish dictionary takes before a suffix. */
final class TurkishStems {
  private static final List<String> NOMINAL =
      List.of("CL_ISIM", "IS_ADJ", "IS_ADVERB", "IS_PUREADJ", "IS_SAYI", "IS_POSTP", "IS_ZM");

  private final Map<String, Set<String>> stems = new HashMap<>();

  private TurkishStems() {}

  static Map<String, Set<String>> read(Path jar, Language spelling) throws IOException {
    TurkishStems table = new TurkishStems();
    for (String line : Files.readAllLines(jar.resolve("turkish_dictionary.txt"))) {
      List<String> flags = List.of(line.split(" ", -1));
      String root = spelling.fold(flags.get(0));
      if (root.length() > 1 && Spelling.ascii(root).length() == root.length()) {
        if (flags.stream().anyMatch(NOMINAL::contains)) {
          table.addNoun(root, flags);
        }
        if (flags.contains("CL_FIIL")) {
          table.addVerb(root, flags);
        }
      }
    }
    return table.stems;
  }

  private void addNoun(String root, List<String> flags) {
    // The dictionary lists some plurals as roots, each after its singular.
    String singular = root.replaceFirst("(?<=.{4})l[ae]r$", "");
    if (stems
        .getOrDefault(Spelling.ascii(singular), Set.of())
        .contains(singular + ' ' + singular)) {
      return;
    }
    add(root, root);
    int last = root.length() - 1;
    String beforeVowel = flags.contains("IS_SD") || flags.contains("IS_KG") ? softened(root) : root;
    if (flags.contains("IS_UD")) {
      add(beforeVowel.substring(0, last - 1) + beforeVowel.charAt(last), root); // ağız, ağzı
    } else if (flags.contains("IS_ST")) {
      add(beforeVowel + beforeVowel.charAt(last), root); // hak, hakkı
    } else {
      add(root.endsWith("su") ? root + 'y' : beforeVowel, root);
    }
    if (flags.contains("IS_BILEŞ") && root.length() > 5) {
      add(root + 'n', root); // buzdolabı, buzdolabına
    }
  }

  private void addVerb(String root, List<String> flags) {
    String vowels = root.replaceAll("[^aeıioöuü]", "");
    String lemma = root + (vowels.matches(".*[aıou]") ? "mak" : "mek") + Language.VERB;
    add(root, lemma);
    if (flags.contains("F_SD")) {
      add(softened(root), lemma);
    }
    if (root.endsWith("a") || root.endsWith("e")) {
      add(StringUtils.chop(root), lemma);
    }
    if (root.equals("ye") || root.equals("de")) {
      add(root.charAt(0) + "iy", lemma);
    }
  }

  private static String softened(String root) {
    String last = root.endsWith("nk") ? "g" : StringUtils.right(root, 1);
    return StringUtils.chop(root)
        + (root.endsWith("nk") ? last : StringUtils.replaceChars(last, "pçtkg", "bcdğğ"));
  }

  private void add(String stem, String lemma) {
    stems
        .computeIfAbsent(Spelling.ascii(stem), key -> new LinkedHashSet<>())
        .add(stem + ' ' + lemma);
  }
}
