package nqgrade.engine;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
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
  private Optional<Runs> runs = Optional.empty();

  /** Builds the submission; if its own build fails, plain javac is tried in a new workspace. */
  Examination(
      Path folder,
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
      Builder builder = new Builder(rubric);
      build = builder.build(folder, workspace);
      if (build.result() == Build.Result.FAILED) {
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
    return new Trial(conditions, build, runs.map(Runs::facts).orElse(Performance.NONE));
  }

  /** The trial with its findings. */
  public Trial explained() throws IOException {
    return new Trial(
        conditions, build, runs.isPresent() ? runs.get().explained() : Performance.NONE);
  }

  @Override
  public void close() throws IOException {
    workspace.close();
  }
}
