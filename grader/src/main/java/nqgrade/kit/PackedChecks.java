package nqgrade.kit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import nqgrade.assessment.CheckPacking;
import nqgrade.files.ScratchFolder;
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
}
