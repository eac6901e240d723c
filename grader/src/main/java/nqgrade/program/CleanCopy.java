package nqgrade.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import nqgrade.files.TextFile;
import nqgrade.files.Trees;
import nqgrade.rubric.Rubric;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Workspace;
import nqgrade.text.Amounts;
import org.apache.commons.text.translate.JavaUnicodeEscaper;

/** Puts a submission into a workspace so that its build starts afresh, and the same every time. */
final class CleanCopy {
  private static final Instant OLD = Instant.parse("2020-01-01T00:00:00Z");
  private static final Instant EDITED = OLD.plus(Duration.ofDays(1));

  private CleanCopy() {}

  static void make(Path folder, Workspace workspace, Rubric rubric) throws IOException {
    List<String> files = Trees.files(folder);
    requireRoom(folder, files, rubric.limits());
    workspace.copyIn(folder, ".");

    for (String name : files) {
      if (rubric.build().isStale(name)) {
        workspace.delete(name);
      } else if (name.endsWith(".java")) {
        convert(folder, name, workspace);
        // Newer than all else, so that make trusts no old jar, stamp file or folder of classes.
        workspace.setModified(name, EDITED);
      } else {
        workspace.setModified(name, OLD);
      }
    }
    for (String name : Trees.folders(folder)) {
      workspace.setModified(name, OLD);
    }
  }

  private static void requireRoom(Path folder, List<String> files, Limits limits)
      throws IOException {
    long bytes = 0;
    for (String name : files) {
      bytes += Files.size(folder.resolve(name));
    }
    if (bytes > limits.diskBytes()) {
      throw new IOException(
          "the hand-in's "
              + Amounts.bytes(bytes)
              + " do not fit the rubric's disk limit of "
              + Amounts.bytes(limits.diskBytes())
              + "; raise it, or remove the large files");
    }
  }

  /**
   * Windows editors save sources in encodings that javac refuses here, so an accent in a name would
   * cost everything. Java's Unicode escapes read the same under any -encoding that a Makefile
   * gives.
   */
  private static void convert(Path folder, String name, Workspace workspace) throws IOException {
    if (Files.size(folder.resolve(name)) < TextFile.MAX_BYTES) {
      TextFile source = TextFile.decode(Files.readAllBytes(folder.resolve(name)));
      if (source.byteOrderMark() || !source.charset().equals(UTF_8)) {
        workspace.write(name, JavaUnicodeEscaper.above(0x7e).translate(source.text()));
      }
    }
  }
}
