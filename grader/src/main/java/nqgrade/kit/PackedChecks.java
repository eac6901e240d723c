package nqgrade.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.assessment.CheckPacking;
import nqgrade.files.ScratchFolder;
import nqgrade.files.YamlValue;
import nqgrade.program.SubmissionBuilder;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Isolation;
import nqgrade.sandbox.Sandbox;
import nqgrade.sandbox.ToolShims;
import nqgrade.sandbox.host.Jdk;
import nqgrade.sandbox.isolation.SandboxFactory;

/** Puts a rubric's JUnit checks into a kit. */
enum PackedChecks {
  ALL,
  OPEN_ONLY;

  /** Adds a file or folder of the rubric's material, which may be the folder of its checks. */
  void add(ZipBuilder archive, String name, Path material, Rubric rubric) throws IOException {
    CheckPacking packing = CheckPacking.of(rubric.assessment()).orElse(null);
    if (packing == null || !packing.original().equals(material)) {
      archive.add(name, material);
      return;
    }
    requireWrittenLandmark(rubric);
    SubmissionBuilder builder = new SubmissionBuilder(rubric.build(), rubric.limits());
    // Only the instructor's own template or reference is built, so nothing needs isolating.
    try (ScratchFolder scratch = ScratchFolder.create();
        Sandbox sandbox =
            new SandboxFactory(Jdk.current(), ToolShims.Factory.NONE, List.of(), scratch)
                .open(Isolation.NONE)) {
      Path copy = scratch.newFolder();
      if (this == ALL) {
        packing.copyAll(copy, sandbox, builder);
      } else {
        packing.copyOpen(copy, sandbox, builder);
      }
      archive.add(name, copy);
    }
  }

  /** A landmark that was taken from the reference could not be found again in a kit. */
  private static void requireWrittenLandmark(Rubric rubric) {
    String landmark = rubric.layout().landmarks().stream().findFirst().orElse("");
    YamlValue work = YamlValue.read(rubric.file()).section("work");
    if (rubric.material().template().isEmpty()
        && landmark.endsWith("/")
        && work.section("landmark").texts().stream().noneMatch(name -> name.contains(landmark))) {
      throw work.error(
          "a kit without a template must be told where the work starts; write `work: {landmark: %s}`"
              .formatted(landmark));
    }
  }
}
