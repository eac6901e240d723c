package nqgrade.grading.assessment;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.finding.Finding;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Warning;
import nqgrade.grading.plan.RunPlan;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.model.TestResults;
import nqgrade.problems.FilePair;
import nqgrade.sandbox.Sandbox;

/** How a built submission is tested and earns points: by tiers of runs, or by JUnit checks. */
public sealed interface Assessment permits TierAssessment, CheckAssessment {
  /** The most that can be earned. */
  BigDecimal maxScore();

  /** The time for one run or one check. */
  Duration timeLimit();

  Assessment withTimeLimit(Duration limit);

  /** What a group of tests with its points is called: "Tier" or "Part". */
  String groupNoun();

  /** Whether the points of all that is passed are added up; otherwise the best counts. */
  boolean isSum();

  /** The command that starts a program; empty if its code is called from checks. */
  Optional<ShellCommand> runCommand();

  /** The input and output that students are given. */
  Optional<RunPlan.Example> example();

  /** Why the example is unfit to hand out, whatever the reference does with it. */
  List<String> exampleFaults(Sandbox sandbox) throws IOException;

  /** What the students' kit says of how their work is tested. */
  StudentGuide guide() throws IOException;

  /** The names of the sets of which a tier needs some input. */
  List<String> setsOf(String tier);

  /** Empty if there is nothing of the kind; see {@link ReferenceOutputs}. */
  Optional<Map<Path, Path>> expectedOutputs(
      CourseMaterial material, SubmissionBuilder builder, Sandbox sandbox, ScratchFolder scratch)
      throws IOException, ReferenceOutputs.Failure;

  /** The compilers and interpreters that judging takes, besides the JDK and make. */
  Set<String> toolsNeeded() throws IOException;

  /** Equal for two assessments exactly when the results of one can be scored by the other. */
  String inputsDigest();

  /** The files that its cases and their answers are read from. */
  List<FilePair> casePairs();

  default List<Path> caseFiles() {
    return casePairs().stream().flatMap(pair -> pair.files().stream()).toList();
  }

  /** The instructor's programs that {@link #prepare} may build. */
  List<Path> programsNeeded();

  /**
   * Whatever in the tiers or parts decided which runs a program with these results got, and in what
   * order. Points and names do not, so changing them runs nothing. Digests of this text are stored,
   * so its spelling must never change.
   *
   * @param zeroes tells whether breaking a rule, given by its name, costs everything
   */
  String schedule(TestResults results, Predicate<String> zeroes);

  /** Does what is needed once for a whole class, before any submission is tested. */
  SubmissionRuns.Factory prepare(Sandbox sandbox, SubmissionBuilder builder) throws IOException;

  /**
   * Whether some run was skipped that could now change the score.
   *
   * @param zeroes tells whether breaking a rule, given by its name, costs everything
   */
  boolean needsMoreRuns(TestResults results, Predicate<String> zeroes);

  EarnedPoints earned(TestResults results);

  HiddenVerdicts hiddenVerdicts(TestResults results);

  /** The cases or checks that were tried and failed. */
  List<GradedTest> failedTests(TestResults results);

  List<GradedTest> passedTests(TestResults results);

  /** The findings of each rule that these results break. */
  Map<String, List<Finding>> ruleViolations(TestResults results);

  /** Whether the rule of this name is met by passing JUnit checks. */
  boolean hasChecksFor(String rule);

  /** What these results show that may be a mistake in the rubric. */
  Optional<Warning> warning(List<TestResults> results);
}
