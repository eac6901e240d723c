package nqgrade.output.report;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.assessment.Assessment;
import nqgrade.grading.assessment.GradedTest;
import nqgrade.results.scoring.ScoreBreakdown;

/**
 * Who made each kind of mistake, the commonest first.
 *
 * @param costly the findings behind lost points, by code
 * @param notes the findings that cost nothing, by code
 * @param checks the JUnit checks that were not passed, by name
 * @param cases the test cases that were tried and not passed, hidden ones too
 */
public record Mistakes(
    List<StudentGroup> costly,
    List<StudentGroup> notes,
    List<StudentGroup> checks,
    List<StudentGroup> cases) {
  /** For findings about checks, the words that stand before the name of the first such check. */
  private static final Map<FindingCode, String> FIRST_CHECK =
      Map.of(
          FindingCode.CHECK_FAILED,
          "First check to fail",
          FindingCode.CHECK_NOT_REPORTED,
          "First check to give no result",
          FindingCode.CHECK_TIMED_OUT,
          "First check to run out of time",
          FindingCode.RULE_CHECK_FAILED,
          "First failed check that a rule needs");

  static Mistakes of(List<StudentPage> students, Assessment assessment) {
    return new Mistakes(
        byCode(students, ScoreBreakdown::costlyFindings),
        byCode(students, ScoreBreakdown::freeFindings),
        StudentGroup.commonestFirst(
            students,
            student ->
                student.failedChecks().stream().map(result -> result.check().name()).toList()),
        StudentGroup.commonestFirst(
            students,
            student ->
                student.testResults().checks().isEmpty()
                    ? assessment.failedTests(student.testResults()).stream()
                        .map(GradedTest::name)
                        .toList()
                    : List.of()));
  }

  private static List<StudentGroup> byCode(
      List<StudentPage> students, Function<ScoreBreakdown, List<Finding>> findings) {
    return StudentGroup.commonestFirst(
        students,
        student -> {
          ScoreBreakdown breakdown = student.grade().breakdown();
          return breakdown == null ? List.of() : labels(findings.apply(breakdown));
        });
  }

  /**
   * A label for each code. One about checks names the student's first such check, since a single
   * mistake often fails many.
   */
  private static List<String> labels(List<Finding> findings) {
    Map<FindingCode, String> labels = new HashMap<>();
    for (Finding finding : findings) {
      labels.computeIfAbsent(finding.code(), code -> label(finding));
    }
    return List.copyOf(labels.values());
  }

  private static String label(Finding finding) {
    String lead = FIRST_CHECK.get(finding.code());
    return lead == null || finding.check() == null
        ? finding.code().title()
        : lead + ": " + finding.check();
  }
}
