package nqgrade.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import nqgrade.checks.CheckRunner;
import nqgrade.files.Digest;
import nqgrade.files.Installation;
import nqgrade.problem.Problem;
import nqgrade.program.Builder;
import nqgrade.program.Program;
import nqgrade.record.Build;
import nqgrade.record.Inspection;
import nqgrade.record.Trial;
import nqgrade.rubric.Assessment;
import nqgrade.rubric.CheckPlan;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.rubric.RunPlan;
import nqgrade.sandbox.Host;
import nqgrade.sandbox.Jdk;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.text.InputException;
import org.jspecify.annotations.Nullable;

/** Examines submissions under one rubric and one sandbox. Safe to use from several threads. */
public final class Examiner {
  private final Rubric rubric;
  private final Problem problem;
  private final Sandbox sandbox;
  private final Trial.Conditions conditions;
  private final Inspector inspector;
  private @Nullable CheckRunner checks;

  public Examiner(Rubric rubric, Problem problem, Sandbox sandbox) throws IOException {
    this.rubric = rubric;
    this.problem = problem;
    this.sandbox = sandbox;
    String grader = Installation.current().exactVersion();
    this.inspector = new Inspector(rubric, grader);
    String java = Jdk.current().version();
    this.conditions =
        new Trial.Conditions(
            runningParts(rubric).add(grader).add(java).hex(),
            rubric.assessment().shape(),
            grader,
            java,
            sandbox.isolation().toString());
  }

  /** Applies the rules that a submission's files decide. */
  public Inspection inspect(Path folder) throws IOException {
    requireCompiler();
    return inspector.inspect(folder);
  }

  public boolean wouldRepeat(Inspection inspection) {
    return inspector.wouldRepeat(inspection);
  }

  /** Whether a trial was made as this examiner would make it, so that it need not be made again. */
  public boolean wouldRepeat(Trial trial) {
    return trial.conditions().key().equals(conditions.key());
  }

  /**
   * Builds a submission, ready for its runs.
   *
   * @param folderName what the student called the folder, or empty
   * @param rules the rubric as it applies to this student, which decides what may be skipped
   */
  public Examination begin(Path folder, String folderName, Rubric rules) throws IOException {
    requireCompiler();
    if (rubric.assessment() instanceof CheckPlan plan) {
      CheckRunner runner = checks(plan);
      return new Examination(
          folder,
          folderName,
          rubric,
          sandbox,
          conditions,
          workspace -> new CheckRuns(runner.newRun(workspace)));
    }
    RunPlan plan = (RunPlan) rubric.assessment();
    return new Examination(
        folder,
        folderName,
        rubric,
        sandbox,
        conditions,
        workspace ->
            new TierRuns(rules, plan, problem, new Program(workspace, problem, plan.command())));
  }

  /** The whole trial of a submission. */
  public Trial trial(Path folder, String folderName, Rubric rules) throws IOException {
    try (Examination examination = begin(folder, folderName, rules)) {
      examination.screen();
      examination.runRest(run -> {});
      return examination.explained();
    }
  }

  /**
   * Compiles the checks against the template when they are first needed: a rescoring runs nothing.
   */
  private synchronized CheckRunner checks(CheckPlan plan) throws IOException {
    if (checks == null) {
      Path template = rubric.material().template().orElseThrow();
      try (Workspace workspace = sandbox.open(rubric.limits())) {
        Build build = new Builder(rubric).build(template, workspace);
        if (build.result() != Build.Result.BUILT) {
          throw new InputException(
              rubric.file() + ": the template in " + template + " does not build:\n" + build.log());
        }
        CheckRunner runner = CheckRunner.prepare(plan.suite(), workspace);
        plan.parts().forEach(part -> part.selector().requireAny(runner.checks()));
        rubric.rules().stream()
            .map(Rule::onChecks)
            .filter(Objects::nonNull)
            .forEach(selector -> selector.requireAny(runner.checks()));
        checks = runner;
      }
    }
    return checks;
  }

  private static void requireCompiler() throws IOException {
    if (!Jdk.current().hasCompiler()) {
      throw new IOException(
          "the Java in "
              + Jdk.current().home()
              + " has no compiler; "
              + Host.howToInstall("javac"));
    }
  }

  /** Points, tiers' names and rules are left out: changing those must run nothing. */
  private static Digest runningParts(Rubric rubric) throws IOException {
    Assessment assessment = rubric.assessment();
    Digest key =
        new Digest()
            .add(assessment.shape())
            .add(rubric.build().toString())
            .add(rubric.limits().toString())
            .add(assessment.timeLimit().toString());
    if (assessment instanceof RunPlan plan) {
      plan.runs().forEach(run -> key.add(String.valueOf(run.budget())));
      return key.add(plan.command().line()).add(plan.allAtOnce().toString());
    }
    return key.add(((CheckPlan) assessment).suite().sources())
        .add(rubric.material().template().orElseThrow());
  }
}
