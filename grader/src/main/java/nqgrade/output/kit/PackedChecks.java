package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.ScratchFolder;
import nqgrade.base.files.YamlValue;
import nqgrade.grading.assessment.CheckPacking;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.grading.rubric.Rubric;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.ToolShims;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.isolation.SandboxFactory;

/**
 * A rubric's JUnit checks, as a kit holds them.
 *
 * @param use where the rubric names their folder
 * @param files what stands in for that folder
 * @param hidesSome whether hidden checks were left out
 * @param unexplained resources that were left out though no hidden check mentions them
 */
record PackedChecks(
    CourseMaterial.Use use, ZipBuilder files, boolean hidesSome, List<Path> unexplained) {
  enum Choice {
    ALL,
    OPEN_ONLY
  }

  /** Empty for a rubric without JUnit checks. */
  static Optional<PackedChecks> of(Rubric rubric, Choice choice) throws IOException {
    CheckPacking packing = CheckPacking.of(rubric.assessment()).orElse(null);
    if (packing == null) {
      return Optional.empty();
    }
    requireWrittenLandmark(rubric);
    SubmissionBuilder builder = rubric.builder();
    // Only the instructor's own template or reference is run, so nothing needs isolating.
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox =
            new SandboxFactory(Jdk.current(), ToolShims.Factory.NONE, List.of(), scratch)
                .open(Isolation.NONE)) {
      Path copy = scratch.newFolder();
      boolean hidesSome = choice == Choice.OPEN_ONLY && packing.hasHiddenPart();
      List<Path> unexplained = List.of();
      if (hidesSome) {
        unexplained = packing.copyOpen(copy, sandbox, builder);
      } else {
        packing.copyAll(copy, sandbox, builder);
      }
      ZipBuilder files = new ZipBuilder(ZipBuilder.Filter.NONE);
      files.addMaterial("", copy, packing.use());
      return Optional.of(new PackedChecks(packing.use(), files, hidesSome, unexplained));
    }
  }

  /** A landmark that was taken from the reference could not be found again in a kit. */
  private static void requireWrittenLandmark(Rubric rubric) {
    String landmark = rubric.work().layout().landmarks().stream().findFirst().orElse("");
    YamlValue work = rubric.source().yaml().section("work");
    if (rubric.material().template().isEmpty()
        && landmark.endsWith("/")
        && work.section("landmark").texts().stream().noneMatch(name -> name.contains(landmark))) {
      throw work.error(
          "a kit without a template must be told where the work starts; write `work: {landmark: %s}`"
              .formatted(landmark));
    }
  }
}
