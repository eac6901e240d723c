package nqgrade.engine;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import nqgrade.finding.Finding;
import nqgrade.program.Builder;
import nqgrade.program.ReleaseCheck;
import nqgrade.record.Build;
import nqgrade.record.Performance;
import nqgrade.record.Trial;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Jdk;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;

/** One submission on its way through build, screening and the other runs. Close it afterwards. */
public final class Examination implements Closeable {
  private final Path folder;
  private final Rubric rubric;
  private final Sandbox sandbox;
  private final Trial.Conditions conditions;
  private Workspace workspace;
  private Build build;
  private Optional<String> buildComplaint = Optional.empty();
  private Optional<Runs> runs = Optional.empty();

  /** Builds the submission; if its own build fails, plain javac is tried in a new workspace. */
  Examination(
      Path folder,
      String folderName,
      Rubric rubric,
      Sandbox sandbox,
      Trial.Conditions conditions,
      Runs.Factory factory)
      throws IOException {
    this.folder = folder;
    this.rubric = rubric;
    this.sandbox = sandbox;
    this.conditions = conditions;
    workspace = sandbox.open(rubric.limits());
    try {
      // A Makefile may reach its own folder as ../NAME.
      workspace.alias(folderName);
      workspace.alias(rubric.layout().folder());
      Builder builder = new Builder(rubric);
      build = builder.build(folder, workspace);
      if (build.result() == Build.Result.FAILED) {
        buildComplaint = workspace.unfoundedComplaint();
        workspace.close();
        workspace = sandbox.open(rubric.limits());
        build = builder.rescue(build, folder, workspace);
      }
      if (build.result() != Build.Result.FAILED) {
        runs = Optional.of(factory.in(workspace));
      }
    } catch (IOException | RuntimeException e) {
      workspace.close();
      throw e;
    }
  }

  /** On a JDK newer than the rubric's, fails the build of code that grading could not compile. */
  public void holdToRelease() throws IOException {
    if (build.result() == Build.Result.BUILT && Jdk.current().feature() > rubric.javaRelease()) {
      try (Workspace other = sandbox.open(rubric.limits())) {
        build = new ReleaseCheck(rubric, workspace).apply(build, folder, other);
      }
    }
  }

  /** Makes the runs of the checking script. */
  public void screen() throws IOException {
    if (runs.isPresent()) {
      runs.get().screen();
    }
  }

  /** Makes the remaining runs, announcing each by its description first. */
  public void runRest(Consumer<String> starting) throws IOException {
    if (runs.isPresent()) {
      runs.get().runRest(starting);
    }
  }

  /** The trial as far as it has come, with failures not yet explained. */
  public Trial soFar() {
    return trial(runs.map(Runs::facts).orElse(Performance.NONE));
  }

  /** The trial with its findings. The results stand even if looking for their causes fails. */
  public Trial explained() throws IOException {
    try {
      return trial(runs.isPresent() ? runs.get().explained() : Performance.NONE);
    } catch (InterruptedIOException stopping) {
      throw stopping;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      Finding apology =
          Finding.of(
                  "diagnosis-failed",
                  "nqgrade failed while it looked for the causes of these results. That is not"
                      + " your fault, and does not change your score.")
              .withEvidence(List.of(e.toString()));
      return trial(soFar().performance().withNote(apology));
    }
  }

  private Trial trial(Performance performance) {
    return new Trial(
        conditions,
        build,
        performance,
        workspace.unfoundedComplaint().or(() -> buildComplaint).orElse(null));
  }

  @Override
  public void close() throws IOException {
    workspace.close();
  }
}
