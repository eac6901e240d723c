package nqgrade.output.init;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import nqgrade.base.files.Trees;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.source.SourceText;
import nqgrade.base.text.InputException;
import nqgrade.intake.tree.FileNames;
import nqgrade.results.folder.ResultsFolder;

/**
 * The instructor's folder, without what tools, builds and students put there.
 *
 * @param files relative names, the outermost first
 */
record AssignmentFolder(Path root, List<String> files) {
  private static final int MOST_FILES = 50_000;
  private static final int DEEPEST = 24;
  private static final Pattern BUILD_FILE =
      Pattern.compile("pom\\.xml|(build|settings)\\.gradle(\\.kts)?");

  /** Exercism keeps the solution of an exercise in this hidden folder. */
  private static final String EXERCISM = ".meta";

  static AssignmentFolder read(Path root) throws IOException {
    List<String> files = new ArrayList<>();
    Deque<Path> unread = new ArrayDeque<>(List.of(root));
    while (!unread.isEmpty()) {
      List<Path> children = Trees.children(unread.pop());
      boolean isProject = children.stream().anyMatch(child -> isBuildFile(child.toString()));
      for (Path child : children) {
        String name = String.valueOf(child.getFileName());
        if (FileNames.isClutter(name)
            || (name.startsWith(".") && !name.equals(EXERCISM))
            || name.endsWith(".class")) {
          continue;
        }
        if (Files.isRegularFile(child)) {
          files.add(root.relativize(child).toString());
        } else if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)
            && child.getNameCount() < root.getNameCount() + DEEPEST
            && !(isProject && name.matches("target|build|out|bin"))
            && !(child.equals(root.resolve(name))
                && name.matches("submissions|" + Draft.OWN_FOLDER + ".*"))
            && !ResultsFolder.holdsResults(child)) {
          unread.add(child);
        }
      }
      if (files.size() > MOST_FILES) {
        throw new InputException(
            root + " has more than " + MOST_FILES + " files; give the folder of one assignment");
      }
    }
    return new AssignmentFolder(root, List.copyOf(files));
  }

  static boolean isBuildFile(String name) {
    return BUILD_FILE.matcher(SourceFiles.baseName(name)).matches();
  }

  /** The folder that a file lies in; empty at the top. */
  static String folderOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  /** The rest of a name that lies in a folder. */
  static String within(String folder, String name) {
    return folder.isEmpty() ? name : name.substring(folder.length() + 1);
  }

  String title() {
    return Objects.toString(root.getFileName(), "Assignment");
  }

  /** Whether it has nothing but what a new repository has. */
  boolean isEmpty() {
    return files.stream().allMatch(name -> name.matches("(?i)(readme|licen[cs]e)[^/]*"));
  }

  Path path(String name) {
    return root.resolve(name);
  }

  String text(String name) throws IOException {
    return SourceText.of(path(name));
  }

  /** The files at any depth in a folder, by their names within it. */
  Map<String, Path> under(String folder) {
    Map<String, Path> found = new TreeMap<>();
    files.stream()
        .filter(name -> folder.isEmpty() || name.startsWith(folder + "/"))
        .forEach(name -> found.put(within(folder, name), path(name)));
    return found;
  }
}
