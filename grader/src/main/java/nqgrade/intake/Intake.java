package nqgrade.intake;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import nqgrade.files.Trees;
import nqgrade.text.InputException;

/** The submissions in what an instructor gave. */
public record Intake(List<Submission> submissions, String description, List<String> warnings) {
  public static Intake open(
      Path submissions, Layout layout, Commits commits, List<Path> excluded, Path scratchFolder)
      throws IOException {
    if (!Files.isDirectory(submissions)) {
      throw new InputException(submissions + " is not a folder");
    }
    List<Path> skipped = excluded.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    List<Submission> found =
        Trees.children(submissions).stream()
            .filter(Files::isDirectory)
            .filter(path -> !skipped.contains(path.toAbsolutePath().normalize()))
            .map(path -> single(path, layout))
            .toList();
    return new Intake(
        found,
        "a folder of submissions",
        found.isEmpty() ? List.of("no submissions here") : List.of());
  }

  public static Submission single(Path folder, Layout layout) {
    return new Plain(String.valueOf(folder.toAbsolutePath().normalize().getFileName()), "", folder);
  }

  private record Plain(String id, String name, Path source) implements Submission {
    @Override
    public Receipt fetch(Path folder) throws IOException {
      Trees.copy(source, folder);
      return Receipt.from(id);
    }
  }
}
