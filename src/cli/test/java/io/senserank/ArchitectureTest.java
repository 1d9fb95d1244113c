package io.senserank;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final List<String> ORDER =
      List.of(
          "io.senserank.cache..",
          "io.senserank.lucene..",
          "io.senserank.lexicon..",
          "io.senserank.text..",
          "io.senserank.similarity..",
          "io.senserank.multistage..",
          "io.senserank.search..",
          "io.senserank.dedupe..",
          "io.senserank",
          "io.senserank.solr..",
          "io.senserank.files..",
          "io.senserank.importers..",
          "io.senserank.embedding..",
          "io.senserank.encoder..",
          "io.senserank.train..",
          "io.senserank.local..",
          "io.senserank.eval..",
          "io.senserank.cli..");

  private static final Pattern TESTS = Pattern.compile(".*(/test-classes/|-tests\\.jar).*");
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.matches(TESTS))
          .importPackages("io.senserank");

  @Test
  void everyClassIsInAKnownPackage() {
    classes().should().resideInAnyPackage(packages(0, ORDER.size())).check(PRODUCT);
  }

  @Test
  void packagesDependOnlyOnEarlierOnes() {
    for (int later = 1; later < ORDER.size(); later++) {
      forbid(packages(0, later), ORDER.get(later));
    }
  }

  @Test
  void noPackageHasMoreThanTwentyClasses() {
    Map<String, Long> sizes =
        PRODUCT.stream()
            .filter(type -> type.isTopLevelClass() && !type.getSimpleName().equals("package-info"))
            .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting()));
    assertThat(sizes)
        .isNotEmpty()
        .allSatisfy((name, size) -> assertThat(size).as(name).isLessThanOrEqualTo(20));
  }

  @Test
  void theLibraryNeedsNoSolr() {
    forbid(packages(0, ORDER.indexOf("io.senserank.solr..")), "org.apache.solr..");
  }

  /** The exceptions are started or loaded by name, thrown to users, or hold only constants. */
  @Test
  void aClassIsPublicOnlyIfAnotherPackageUsesIt() {
    assertThat(PRODUCT)
        .filteredOn(
            type -> type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
        .filteredOn(type -> !type.getPackageName().equals("io.senserank.solr"))
        .filteredOn(type -> !isUsedByAnotherPackage(type))
        .extracting(JavaClass::getSimpleName)
        .isSubsetOf(
            "Main",
            "BundledLexicon",
            "SolrProcess",
            "MultistageAddOn",
            "MiniLmProvider",
            "DeepAddOn",
            "LexiconException",
            "Measures");
  }

  /** A use of a nested class counts. */
  private static boolean isUsedByAnotherPackage(JavaClass type) {
    return type.getPackage().getClasses().stream()
        .filter(part -> part.equals(type) || part.getName().startsWith(type.getName() + "$"))
        .flatMap(part -> part.getDirectDependenciesToSelf().stream())
        .anyMatch(use -> !use.getOriginClass().getPackage().equals(type.getPackage()));
  }

  private static String[] packages(int from, int to) {
    return ORDER.subList(from, to).toArray(String[]::new);
  }

  private static void forbid(String[] users, String used) {
    noClasses()
        .that()
        .resideInAnyPackage(users)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used)
        .allowEmptyShould(true)
        .check(PRODUCT);
  }
}
