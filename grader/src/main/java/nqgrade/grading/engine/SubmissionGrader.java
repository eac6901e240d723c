package nqgrade.grading.engine;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.Trees;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.grading.assessment.SubmissionRuns;
import nqgrade.grading.language.java.CodeAnalysis;
import nqgrade.grading.program.BuildStep;
import nqgrade.grading.repair.Build;
import nqgrade.grading.repair.RepairingBuilder;
import nqgrade.grading.rubric.Rubric;
import nqgrade.grading.rubric.RubricDigest;
import nqgrade.intake.Submission;
import nqgrade.intake.WorkContent;
import nqgrade.model.BuildResult;
import nqgrade.model.CodeFacts;
import nqgrade.model.Receipt;
import nqgrade.model.RuleFindings;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.model.TestResults;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.host.Host;
import nqgrade.sandbox.host.Jdk;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Grades submissions under one rubric and one sandbox. {@code grade}, {@code check}, {@code verify}
 * and the Gradescope autograder all go through here. Safe to use from several threads.
 */
public final class SubmissionGrader {
  private final Rubric rubric;
  private final Sandbox sandbox;
  private final ScratchFolder scratch;
  private final RunConditions conditions;
  private final RuleChecker ruleChecker;
  private final CommandRules commandRules;
  private SubmissionRuns.@Nullable Factory runFactory;

  public SubmissionGrader(Rubric rubric, Sandbox sandbox, ScratchFolder scratch)
      throws IOException {
    this(rubric, new RubricDigest(rubric), sandbox, scratch);
  }

  /** For a caller that has digested the rubric already. */
  public SubmissionGrader(
      Rubric rubric, RubricDigest rubricDigest, Sandbox sandbox, ScratchFolder scratch)
      throws IOException {
    this.rubric = rubric;
    this.sandbox = sandbox;
    this.scratch = scratch;
    ruleChecker = new RuleChecker(rubric, rubricDigest.ofRules());
    commandRules = new CommandRules(rubric);
    conditions = new RunConditions(rubric, rubricDigest, sandbox.isolation());
  }

  /** The record of one submission that has no earlier record and no override. */
  public SubmissionRecord record(Submission submission, GradingListener listener)
      throws IOException {
    return record(submission, List.of(), rubric, listener);
  }

  /**
   * Takes a submission from its hand-in to its record. {@code Recorder} then stores that, and
   * {@code Scorer} turns it into points.
   *
   * @param previous the student's earlier records; all that still holds of one with the same files
   *     is reused
   * @param studentRubric the rubric with this student's forgiven rules, which decides what may be
   *     skipped
   */
  public SubmissionRecord record(
      Submission submission,
      List<SubmissionRecord> previous,
      Rubric studentRubric,
      GradingListener listener)
      throws IOException {
    Path folder = scratch.newFolder();
    try {
      Receipt receipt = submission.fetch(folder);
      SubmissionRecord fetched =
          SubmissionRecord.fetched(
              submission.id(), submission.name(), receipt, WorkContent.digestOf(folder));
      listener.fetched(fetched, folder);
      Optional<SubmissionRecord> known =
          withoutRunning(
              fetched,
              previous.stream()
                  .filter(
                      old ->
                          old.content().equals(fetched.content())
                              && old.receipt().folder().equals(fetched.receipt().folder()))
                  .filter(old -> !lacksWantedLine(old, listener))
                  .findFirst(),
              studentRubric,
              folder);
      return known.isPresent()
          ? known.get()
          : buildAndRun(fetched, folder, studentRubric, listener);
    } finally {
      Trees.delete(folder);
    }
  }

  /** Whether a record was made under the present rules, limits and versions. */
  public boolean isCurrent(SubmissionRecord record, Rubric studentRubric) {
    SubmissionResult result = record.result();
    return result == null
        || (conditions.wouldRepeat(result, studentRubric)
            && ruleChecker.wouldRepeat(record.ruleFindings()));
  }

  private SubmissionRecord buildAndRun(
      SubmissionRecord fetched, Path folder, Rubric studentRubric, GradingListener listener)
      throws IOException {
    RepairingBuilder builder = new RepairingBuilder(rubric, runFactory(), sandbox, scratch);
    String folderName =
        ParentMentions.occurIn(folder, rubric) ? rubric.work().layout().folder() : null;
    try (Build build = builder.build(folder, fetched.receipt().folder())) {
      BuildResult built =
          listener.holdsToRelease() ? builder.heldToRelease(folder, build) : build.result();
      CodeFacts code = analyse(build);
      RuleFindings findings =
          ruleChecker.check(
              folder,
              code,
              build.hasProgram() ? commandRules.violationsIn(build.workspace()) : Map.of());
      SubmissionRuns runs =
          build.hasProgram()
              ? runFactory().in(build.workspace(), studentRubric::zeroes)
              : SubmissionRuns.NONE;

      Function<TestResults, SubmissionRecord> recordOf =
          results ->
              fetched.tested(
                  findings,
                  new SubmissionResult(
                      conditions.of(results, studentRubric, folderName),
                      built,
                      results,
                      build.unfoundedComplaint().orElse(null),
                      code));
      Supplier<SubmissionRecord> soFar = () -> recordOf.apply(runs.facts());

      listener.built(build.workspace()::runningFor);
      listener.starting("the checking script", soFar);
      runs.runScript();
      if (listener.scriptEnded(soFar.get())) {
        runs.runRest(run -> listener.starting(run, soFar));
      }
      TestResults explained = orWithoutCauses(runs::explained, runs::facts);
      SubmissionRecord record = recordOf.apply(explained);
      if (!lacksWantedLine(record, listener)) {
        return record;
      }
      listener.starting("the search for the faulty line", soFar);
      return recordOf.apply(
          orWithoutCauses(
              () -> LineSearch.addedTo(explained, runs.locateFault()), () -> explained));
    }
  }

  private @Nullable CodeFacts analyse(Build build) throws IOException {
    BuildStep step = rubric.work().build();
    return build.hasProgram()
        ? CodeAnalysis.of(
                build.workspace(), step.product(), rubric.runCommandLine(), step.provided())
            .orElse(null)
        : null;
  }

  private static boolean lacksWantedLine(SubmissionRecord record, GradingListener listener) {
    SubmissionResult result = record.result();
    return listener.wantsFaultyLine() && result != null && LineSearch.isWorthMaking(result);
  }

  /** The results stand even if looking for the causes of failures fails. */
  private static TestResults orWithoutCauses(
      IOSupplier<TestResults> withCauses, Supplier<TestResults> without)
      throws InterruptedIOException {
    try {
      return withCauses.get();
    } catch (InterruptedIOException stopping) {
      throw stopping;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      return without
          .get()
          .withNote(
              Finding.of(
                      FindingCode.DIAGNOSIS_FAILED,
                      "nqgrade failed while it looked for the causes of these results. That is not"
                          + " your fault, and does not change your score.")
                  .withEvidence(List.of(e.toString())));
    }
  }

  /** The record of a hand-in that is empty, or that was tested before just as it would be now. */
  private Optional<SubmissionRecord> withoutRunning(
      SubmissionRecord fetched,
      Optional<SubmissionRecord> previous,
      Rubric studentRubric,
      Path folder)
      throws IOException {
    if (Trees.files(folder).isEmpty()) {
      return Optional.of(fetched);
    }
    SubmissionResult result =
        previous
            .map(SubmissionRecord::result)
            .filter(
                old -> conditions.wouldRepeat(old, studentRubric) && studentRubric.canScore(old))
            .orElse(null);
    if (result == null) {
      return Optional.empty();
    }
    RuleFindings findings = previous.orElseThrow().ruleFindings();
    return Optional.of(
        fetched.tested(
            ruleChecker.wouldRepeat(findings)
                ? findings
                : ruleChecker.check(
                    folder, result.compiled(), commandRules.violationsAmong(findings)),
            result));
  }

  /** Prepared when first needed, so that a rescoring runs nothing. */
  private synchronized SubmissionRuns.Factory runFactory() throws IOException {
    if (runFactory == null) {
      Jdk jdk = Jdk.current();
      if (!jdk.hasCompiler()) {
        throw new IOException(
            "the Java in " + jdk.home() + " has no compiler; " + Host.howToInstall("javac"));
      }
      runFactory = rubric.assessment().prepare(sandbox, rubric.builder());
    }
    return runFactory;
  }
}
