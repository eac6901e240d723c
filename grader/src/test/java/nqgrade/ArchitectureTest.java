package nqgrade;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.checks.protocol.JvmStart;
import nqgrade.testing.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchitectureTest {
  /** The top-level packages. Each may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "base", "sandbox", "model", "intake", "problems", "grading", "results", "output", "cli");

  /** Where the puzzle may be spoken of. */
  private static final String QUEENS_CODE =
      "problems/queens/.*|base/finding/FindingCode.java|output/report/boards/.*|grading/rubric/ProblemReader.java|cli/(Validate|Show)Command.java";

  /** Code on spreadsheets and tables of text, which have rows and columns of their own. */
  private static final String TABLE_CODE =
      "(base/sheet|output/export|output/publish)/.*|.*/(GradeRow|GradesFile|CommitForm|SubmissionFetcher|Timestamps|RosterMatch|HandInTimes|TextTable|Reports|RunGroup|ClassSummary|DoctorCommand|ExportCommand|RepositoryCollector).java";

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

  @ParameterizedTest
  @ValueSource(strings = {"base", "problems", "grading", "results", "output"})
  void thePackagesWithinAGroupHaveNoCycle(String group) {
    slices().matching("nqgrade." + group + ".(*)..").should().beFreeOfCycles().check(MAIN);
  }

  @Test
  void theStoredDataUsesNothingThatRunsOrReadsFiles() {
    noClasses()
        .that()
        .resideInAPackage(pattern("model"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(pattern("sandbox"), pattern("base.files"), "java.nio.file..")
        .check(MAIN);
  }

  @Test
  void theGraderAndTheChecksJvmShareOnlyTheProtocol() {
    noClasses()
        .that()
        .resideOutsideOfPackage(pattern("grading.checks.guest"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(pattern("grading.checks.guest"))
        .check(MAIN);
    noClasses()
        .that()
        .resideInAnyPackage(pattern("grading.checks.guest"), pattern("grading.checks.protocol"))
        .should()
        .dependOnClassesThat(
            resideInAPackage(pattern("grading"))
                .and(
                    resideOutsideOfPackages(
                        pattern("grading.checks.guest"), pattern("grading.checks.protocol"))))
        .check(MAIN);
    assertThat(MAIN.contain(JvmStart.MAIN_CLASS)).isTrue();
  }

  @Test
  void onlyTheCommandsThatPickOrShowItUseTheQueensPackage() {
    noClasses()
        .that()
        .resideOutsideOfPackage(pattern("problems.queens"))
        .and()
        .haveNameNotMatching(
            "nqgrade.(cli.ValidateCommand|cli.ShowCommand|grading.rubric.ProblemReader)")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(pattern("problems.queens"))
        .check(MAIN);
  }

  /**
   * Imports cannot show that a number stands for a column, so this reads names, texts and comments.
   */
  @Test
  void theEngineHasNoWordForABoardOrWhatIsOnIt() throws IOException {
    Path main = Project.ROOT.resolve("grader/src/main/java/nqgrade");
    List<String> found = new ArrayList<>();
    for (String name : Trees.files(main)) {
      String words = name.matches(TABLE_CODE) ? "board|pin|queen" : "board|pin|queen|column|row";
      String text =
          Project.read(main.resolve(name))
              .replaceAll(
                  "@JsonProperty\\(\".*?\"\\)|(?m)^import"
                      + " .*|BoardText|GradeRow|QueensProblem|N-Queens",
                  "")
              .replaceAll("(?<=[a-z])(?=[A-Z])|_", " ");
      if (!name.matches(QUEENS_CODE)) {
        Pattern.compile("(?i)\\b(" + words + ")s?\\b")
            .matcher(text)
            .results()
            .forEach(word -> found.add(name + ": " + word.group()));
      }
    }
    assertThat(found).isEmpty();
  }

  /** Later steps keep a {@link nqgrade.base.files.Place} for their messages. */
  @Test
  void yamlIsKnownOnlyWhereAFileOfTheUsersIsRead() {
    noClasses()
        .that()
        .resideOutsideOfPackages(pattern("base.files"), pattern("grading.rubric"))
        .and()
        .haveNameNotMatching(
            ".*\\.(RunPlanReader|CaseSetReader|Problem|QueensProblem|PuzzleFilter" // the rubric's
                // sets and tiers
                + "|StudentRubric|PackedChecks" // the rubric, as a kit holds it
                + "|RubricVerifier|SecretFiles" // an example submission's expected.yaml
                + "|GradingSettings" // settings.yaml
                + "|TermFile" // a term's file
                + "|KattisPackage" // a package's problem.yaml
                + "|ResultsFolder|StoredClass|ClassScorer|ClassGrading|FinishedResults|OverridesFile|MarksReader|OverridesText|ReviewSession)(\\$.*)?") // overrides.yaml
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(YamlValue.class)
        .check(MAIN);
  }

  @Test
  void nothingAsksWhichKindAnAssessmentIs() {
    noClasses()
        .that()
        .resideOutsideOfPackages(pattern("grading.assessment"), pattern("grading.rubric"))
        .should()
        .dependOnClassesThat()
        .implement(Assessment.class)
        .check(MAIN);
  }

  @Test
  void scoringRunsNothingAndReadsNoFile() {
    noClasses()
        .that()
        .resideInAPackage(pattern("results.scoring"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(pattern("sandbox"), "java.nio.file..")
        .check(MAIN);
  }

  @Test
  void onlyTheCommandsPrintOrExit() {
    // The checks' JVM, inside the sandbox, has a main class of its own.
    noClasses()
        .that()
        .resideOutsideOfPackages(pattern("cli"), pattern("grading.checks.guest"))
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
