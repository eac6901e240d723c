package nqgrade.grading.program;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import nqgrade.base.finding.Finding;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.ShellCommand;
import nqgrade.grading.language.java.FallbackBuild;
import nqgrade.model.BuildResult;
import nqgrade.sandbox.Launch;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Outcome;
import nqgrade.sandbox.Workspace;

/** Builds a private copy of a submission with the rubric's command. */
public final class SubmissionBuilder {
  private static final int LOG_LENGTH = 16_000;

  /** How make says that something ended one of its commands with a signal. */
  private static final Pattern KILLED_COMMAND =
      Pattern.compile("\\*\\*\\* .{0,200}(Killed|Terminated|Error (129|130|137|143))");

  private final BuildStep step;
  private final Limits limits;

  public SubmissionBuilder(BuildStep step, Limits limits) {
    this.step = step;
    this.limits = limits;
  }

  public BuildStep step() {
    return step;
  }

  public Limits limits() {
    return limits;
  }

  /** Builds in an empty workspace. What counts is a fresh product from a command that ended. */
  public BuildResult build(Path folder, Workspace workspace) throws IOException {
    ShellCommand command = step.command();
    if (command == null) {
      CleanCopy.make(folder, workspace, step, limits);
      return new BuildResult(
          BuildResult.Status.BUILT, false, Duration.ZERO, Duration.ZERO, "", List.of());
    }
    StandardBuild standard = step.standard();
    workspace.save();
    Optional<Outcome> launched = launch(command, folder, workspace);
    if (launched.filter(SubmissionBuilder::mayBeSpoiled).isPresent()) {
      // The machine may have done that. What happens twice is the submission's own doing.
      workspace.restore();
      launched = launch(command, folder, workspace);
    }
    if (launched.isEmpty()) {
      Finding nothing = Objects.requireNonNull(standard).noSources(SourceFiles.in(folder));
      return new BuildResult(
          BuildResult.Status.FAILED, false, Duration.ZERO, Duration.ZERO, "", List.of(nothing));
    }
    Outcome outcome = launched.get();
    BuildFindings findings = new BuildFindings(step, command, limits, outcome);
    boolean built = step.product().isEmpty() ? outcome.succeeded() : hasProduct(workspace);
    if (outcome.ending() != Outcome.Ending.EXITED || !built) {
      BuildToolException.throwIfShownBy(command, outcome);
      MissingTools.require(command, outcome, workspace);
      return result(
          BuildResult.Status.FAILED,
          outcome,
          List.of(findings.failure(workspace.files(), SourceFiles.in(folder))));
    }
    return result(
        BuildResult.Status.BUILT,
        outcome,
        outcome.exitStatus() == 0 ? List.of() : List.of(findings.failingStatus()));
  }

  /** Tries plain javac in an empty workspace, to learn what a failed build would have scored. */
  public BuildResult rescue(BuildResult failed, Path folder, Workspace workspace)
      throws IOException {
    StandardBuild standard = step.standard();
    if (standard != null) {
      CleanCopy.make(folder, workspace, step, limits);
      // A source that lies in its place and does not compile would fail here again.
      boolean built =
          failed.log().isEmpty()
              && standard
                  .fromAnywhere()
                  .run(workspace, step.limit())
                  .filter(Outcome::succeeded)
                  .isPresent();
      return built ? failed.discounted(failed.findings()) : failed;
    }
    if (!step.product().matches(".*\\.(jar|class)")) {
      return failed;
    }
    plainJavac(folder, workspace).makeProduct();
    return hasProduct(workspace) ? failed.discounted(failed.findings()) : failed;
  }

  /** Puts a clean copy into an empty workspace, to be compiled without its own build. */
  public FallbackBuild plainJavac(Path folder, Workspace workspace) throws IOException {
    CleanCopy.make(folder, workspace, step, limits);
    return new FallbackBuild(folder, workspace, step.product(), step.limit());
  }

  private Optional<Outcome> launch(ShellCommand command, Path folder, Workspace workspace)
      throws IOException {
    CleanCopy.make(folder, workspace, step, limits);
    StandardBuild standard = step.standard();
    return standard != null
        ? standard.run(workspace, step.limit())
        : Optional.of(workspace.run(Launch.of(command.arguments(), step.limit())));
  }

  private static boolean mayBeSpoiled(Outcome outcome) {
    return outcome.deservesRetry() || KILLED_COMMAND.matcher(outcome.stderr()).find();
  }

  /** Under its exact name, also where the file system ignores letter case. */
  private boolean hasProduct(Workspace workspace) throws IOException {
    return Set.of(Workspace.Kind.FILE, Workspace.Kind.LINK).contains(workspace.kind(step.product()))
        && !LetterCaseSlips.isMisnamed(step.product(), workspace.files());
  }

  private static BuildResult result(
      BuildResult.Status result, Outcome outcome, List<Finding> findings) {
    String log = outcome.stdout() + outcome.stderr();
    String kept =
        log.length() <= LOG_LENGTH
            ? log
            : log.substring(0, LOG_LENGTH / 2)
                + "\n...\n"
                + log.substring(log.length() - LOG_LENGTH / 2);
    return new BuildResult(
        result,
        outcome.ending() == Outcome.Ending.TIMED_OUT,
        outcome.wall(),
        outcome.cpu(),
        kept,
        findings);
  }
}
