package nqgrade.grading.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import nqgrade.base.files.TextFile;
import nqgrade.base.files.Trees;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.Language;
import nqgrade.base.text.Amounts;
import nqgrade.sandbox.Limits;
import nqgrade.sandbox.Workspace;

/** Puts a submission into a workspace so that its build starts afresh, and the same every time. */
public final class CleanCopy {
  /** The date that students' files get. It is earlier than that of the provided files. */
  private static final Instant OLD = Workspace.COPY_TIME.minus(Duration.ofDays(2));

  private static final Instant EDITED = OLD.plus(Duration.ofDays(1));

  /** How programs and libraries for Linux, macOS and Windows begin, in hexadecimal. */
  private static final Pattern MACHINE_CODE = Pattern.compile("7f454c46|c[ef]faedfe|4d5a9000");

  /** The comment on one of a Python file's first two lines that names its encoding. */
  private static final Pattern PYTHON_ENCODING =
      Pattern.compile("\\A((?:.*\\R)?[ \\t]*#.*?coding[:=][ \\t]*)[-\\w.]+");

  private CleanCopy() {}

  public static void make(Path folder, Workspace workspace, BuildStep step, Limits limits)
      throws IOException {
    List<String> files = Trees.files(folder);
    requireRoom(folder, files, limits);
    workspace.copyIn(folder, ".");

    for (String name : files) {
      if (step.isStale(name) || isMachineCode(folder.resolve(name))) {
        workspace.delete(name);
      } else if (Language.isSource(name)) {
        convert(folder.resolve(name), name, workspace);
        // Newer than all else, so that make trusts no old jar, stamp file or folder of classes.
        workspace.setModified(name, EDITED);
      } else {
        workspace.setModified(name, OLD);
      }
    }
    // Where letter case is ignored, an old product in other capitals would stand for the new one.
    if (step.isStale(step.product()) && workspace.kind(step.product()) == Workspace.Kind.FILE) {
      workspace.delete(step.product());
    }
    for (String name : Trees.folders(folder)) {
      workspace.setModified(name, OLD);
    }
    addProvided(workspace, step);
    step.libraries()
        .offerTo(workspace, step.standard() != null ? List.of(StandardBuild.CLASSES) : List.of());
  }

  /** Puts the course's files into the work, over any of the same names. */
  public static void addProvided(Workspace workspace, BuildStep step) throws IOException {
    for (Path path : step.provided()) {
      workspace.copyIn(path, String.valueOf(path.getFileName()));
    }
  }

  /** Replaces a source that is saved in a way that compilers refuse, as Windows editors do. */
  private static void convert(Path file, String name, Workspace workspace) throws IOException {
    if (Files.size(file) >= TextFile.MAX_BYTES) {
      return;
    }
    TextFile source = TextFile.decode(Files.readAllBytes(file));
    if (source.byteOrderMark() || !source.charset().equals(UTF_8)) {
      String text =
          Language.PYTHON.owns(name)
              ? PYTHON_ENCODING.matcher(source.text()).replaceFirst("$1utf-8")
              : source.text();
      workspace.write(name, Language.JAVA.owns(name) ? JavaText.inAscii(text) : text);
    }
  }

  private static boolean isMachineCode(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return MACHINE_CODE.matcher(HexFormat.of().formatHex(in.readNBytes(4))).matches();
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
          ("the hand-in's %s do not fit the rubric's disk limit of %s; raise it, or remove the"
                  + " large files")
              .formatted(Amounts.bytes(bytes), Amounts.bytes(limits.diskBytes())));
    }
  }
}
