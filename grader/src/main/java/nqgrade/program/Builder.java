package nqgrade.program;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import nqgrade.finding.Finding;
import nqgrade.record.Build;
import nqgrade.rubric.BuildStep;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/** Builds a private copy of a submission with the rubric's command. */
public final class Builder {
  private static final int LOG_LENGTH = 16_000;

  /** How make says that something ended one of its commands with a signal. */
  private static final Pattern KILLED_COMMAND =
      Pattern.compile("\\*\\*\\* .{0,200}(Killed|Terminated|Error (129|130|137|143))");

  private final Rubric rubric;
  private final BuildStep step;

  public Builder(Rubric rubric) {
    this.rubric = rubric;
    this.step = rubric.build();
  }

  /** Builds in an empty workspace. What counts is a fresh product from a command that ended. */
  public Build build(Path folder, Workspace workspace) throws IOException {
    workspace.save();
    Outcome outcome = launch(folder, workspace);
    if (outcome.deservesRetry() || KILLED_COMMAND.matcher(outcome.stderr()).find()) {
      // The machine may have done that. What happens twice is the submission's own doing.
      workspace.restore();
      outcome = launch(folder, workspace);
    }
    BuildFindings findings = new BuildFindings(rubric, outcome);
    if (outcome.ending() != Outcome.Ending.EXITED || !hasProduct(workspace)) {
      return result(Build.Result.FAILED, outcome, List.of(findings.failure(workspace.files())));
    }
    return result(
        Build.Result.BUILT,
        outcome,
        outcome.exitStatus() == 0 ? List.of() : List.of(findings.failingStatus()));
  }

  /** Tries plain javac in an empty workspace, to learn what a failed build would have scored. */
  public Build rescue(Build failed, Path folder, Workspace workspace) throws IOException {
    CleanCopy.make(folder, workspace, rubric);
    new PlainJavac(folder, workspace, step).makeProduct();
    return hasProduct(workspace)
        ? new Build(
            Build.Result.RESCUED,
            failed.timedOut(),
            failed.wall(),
            failed.cpu(),
            failed.log(),
            failed.findings())
        : failed;
  }

  private Outcome launch(Path folder, Workspace workspace) throws IOException {
    CleanCopy.make(folder, workspace, rubric);
    return workspace.run(Launch.of(step.command().arguments(), step.limit()));
  }

  private boolean hasProduct(Workspace workspace) throws IOException {
    return Set.of(Workspace.Kind.FILE, Workspace.Kind.LINK)
        .contains(workspace.kind(step.product()));
  }

  private static Build result(Build.Result result, Outcome outcome, List<Finding> findings) {
    String log = outcome.stdout() + outcome.stderr();
    String kept =
        log.length() <= LOG_LENGTH
            ? log
            : log.substring(0, LOG_LENGTH / 2)
                + "\n...\n"
                + log.substring(log.length() - LOG_LENGTH / 2);
    return new Build(
        result,
        outcome.ending() == Outcome.Ending.TIMED_OUT,
        outcome.wall(),
        outcome.cpu(),
        kept,
        findings);
  }
}
