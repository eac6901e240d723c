package nqgrade;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import nqgrade.files.Trees;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** A package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "text",
          "files",
          "finding",
          "problem",
          "queens",
          "sandbox",
          "sheet",
          "source",
          "intake",
          "checks",
          "rubric",
          "record",
          "scoring",
          "program",
          "diagnosis",
          "engine",
          "course",
          "report",
          "export",
          "kit",
          "cli");

  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("nqgrade");

  @Test
  void packagesImportOneWayOnly() {
    assertThat(
            MAIN.stream()
                .map(JavaClass::getPackageName)
                .map(name -> name.split("\\.", -1)[1])
                .distinct())
        .containsExactlyInAnyOrderElementsOf(ORDER);
    for (int i = 0; i < ORDER.size() - 1; i++) {
      noClasses()
          .that()
          .resideInAPackage(pattern(ORDER.get(i)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(
              ORDER.stream().skip(i + 1).map(ArchitectureTest::pattern).toArray(String[]::new))
          .check(MAIN);
    }
  }

  @Test
  void onlyTheCommandsKnowThatThePuzzleIsQueens() {
    noClasses()
        .that()
        .resideOutsideOfPackages(pattern("queens"), pattern("cli"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(pattern("queens"))
        .check(MAIN);
  }

  @Test
  void scoringRunsNothingAndReadsNoFile() {
    noClasses()
        .that()
        .resideInAPackage(pattern("scoring"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(pattern("sandbox"), "java.nio.file..")
        .check(MAIN);
  }

  @Test
  void onlyTheCommandsPrintOrExit() {
    // The checks package has the main class of the JVM that runs inside the sandbox.
    noClasses()
        .that()
        .resideOutsideOfPackages(pattern("cli"), pattern("checks"))
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .orShould()
        .callMethod(System.class, "exit", int.class)
        .check(MAIN);
  }

  @Test
  void theMainSourceHasNoWordOfTheSecondAssignment() throws IOException {
    Path main = Project.ROOT.resolve("grader/src/main");
    assertThat(Trees.files(main))
        .isNotEmpty()
        .noneMatch(
            name ->
                Project.read(main.resolve(name))
                    .toLowerCase(Locale.ROOT)
                    .matches("(?s).*(hw7|chessboard\\.|cansolve).*"));
  }

  private static String pattern(String name) {
    return "nqgrade." + name + "..";
  }
}
