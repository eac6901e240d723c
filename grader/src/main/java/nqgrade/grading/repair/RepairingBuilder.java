package nqgrade.grading.repair;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import nqgrade.base.files.ScratchFolder;
import nqgrade.grading.assessment.SubmissionRuns;
import nqgrade.grading.language.java.ReleaseCheck;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.Workspace;
import nqgrade.sandbox.host.Jdk;

/** Builds submissions by one rubric. The first repair that helps replaces the student's build. */
public final class RepairingBuilder {
  private final Rubric rubric;
  private final SubmissionBuilder builder;
  private final Sandbox sandbox;
  private final ScratchFolder scratch;
  private final List<Repair> repairs;

  public RepairingBuilder(
      Rubric rubric, SubmissionRuns.Factory runs, Sandbox sandbox, ScratchFolder scratch) {
    this.rubric = rubric;
    this.sandbox = sandbox;
    this.scratch = scratch;
    builder = rubric.builder();
    repairs =
        List.of(
            new LetterCaseRepair(rubric.runCommandLine()),
            new OwnTestsRepair(runs),
            new PackageLineRepair(runs),
            new PlainJavacRepair());
  }

  /** {@code folderName} is what the student called the folder, or empty. */
  public Build build(Path folder, String folderName) throws IOException {
    List<String> aliases = List.of(folderName, rubric.work().layout().folder());
    WorkToBuild work = new WorkToBuild(folder, aliases, builder, sandbox, scratch);
    Build asHandedIn = work.build();
    Optional<Build> repaired = Optional.empty();
    try {
      for (Iterator<Repair> next = repairs.iterator(); repaired.isEmpty() && next.hasNext(); ) {
        repaired = next.next().attempt(work, asHandedIn);
      }
    } catch (IOException | RuntimeException e) {
      asHandedIn.close();
      throw e;
    }
    Build build = repaired.orElse(asHandedIn);
    if (!build.workspace().equals(asHandedIn.workspace())) {
      asHandedIn.close();
    }
    return build;
  }

  /** On a JDK newer than the rubric's, fails the build of code that grading could not compile. */
  public BuildResult heldToRelease(Path folder, Build build) throws IOException {
    BuildResult result = build.result();
    if (result.result() != BuildResult.Status.BUILT
        || rubric.work().build().standard() != null
        || Jdk.current().feature() <= rubric.work().javaRelease()) {
      return result;
    }
    try (Workspace other = sandbox.open(rubric.limits())) {
      return new ReleaseCheck(
              rubric.work().javaRelease(), build.workspace(), rubric.work().build().product())
          .fault(builder.plainJavac(folder, other))
          .map(fault -> result.discounted(List.of(fault)))
          .orElse(result);
    }
  }
}
