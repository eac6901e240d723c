package nqgrade.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A repository's own folder, read as plain files so that nothing in it can redirect git. */
final class GitFolder {
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{40}|[0-9a-f]{64}");
  private static final Pattern OBJECT_FOLDER = Pattern.compile("[0-9a-f]{2}|pack");
  private static final Pattern OBJECT_FILE = Pattern.compile("[\\w-]{1,100}(\\.pack|\\.idx)?");
  private static final int LONGEST_TEXT = 4 << 20;

  private final Node folder;

  private GitFolder(Node folder) {
    this.folder = folder;
  }

  /** The repository of a clone. A `.git` that is a file or a link leads elsewhere, and is none. */
  static Optional<GitFolder> of(Node clone) {
    return isBare(clone)
        ? Optional.of(new GitFolder(clone))
        : clone.child(".git").filter(Node::isFolder).map(GitFolder::new);
  }

  static boolean isBare(Node folder) {
    return folder.name().endsWith(".git") && folder.child("objects").isPresent();
  }

  /** The id that HEAD names; empty before the first commit. */
  Optional<String> head() {
    String head = text("HEAD").strip();
    if (head.startsWith("ref: ")) {
      String branch = head.substring("ref: ".length());
      head = text(branch).strip();
      if (head.isEmpty()) {
        head =
            text("packed-refs")
                .lines()
                .filter(line -> line.endsWith(" " + branch))
                .map(line -> line.substring(0, line.indexOf(' ')))
                .findFirst()
                .orElse("");
      }
    }
    return Optional.of(head).filter(HASH.asMatchPredicate());
  }

  /**
   * Makes a repository of our own that holds this one's objects and nothing else: not its
   * configuration, hooks, replacements or alternates.
   */
  Path isolate(Archives archives) throws IOException {
    Path ours = archives.scratch().newPath();
    Files.createDirectory(ours);
    Files.createDirectory(ours.resolve("refs"));
    Files.writeString(ours.resolve("HEAD"), "ref: refs/heads/main\n");
    if (head().orElse("").length() == 64) {
      Files.writeString(
          ours.resolve("config"),
          "[core]\nrepositoryformatversion=1\n[extensions]\nobjectformat=sha256\n");
    }
    Path objects = Files.createDirectory(ours.resolve("objects"));
    for (Node group : find("objects").map(Node::children).orElse(List.of())) {
      if (group.isFolder() && OBJECT_FOLDER.matcher(group.name()).matches()) {
        share(group, objects.resolve(group.name()), archives);
      }
    }
    return ours;
  }

  private static void share(Node group, Path target, Archives archives) throws IOException {
    List<Node> files = group.children();
    if (group.path() != null) {
      // A link among the objects could lead to another student's, and a pipe would block git.
      if (files.stream().allMatch(Node::isFile)) {
        Files.createSymbolicLink(target, group.path());
      }
      return;
    }
    Files.createDirectory(target);
    for (Node file : files) {
      if (file.isFile() && OBJECT_FILE.matcher(file.name()).matches()) {
        archives.spool(file, target.resolve(file.name()));
      }
    }
  }

  private Optional<Node> find(String path) {
    Optional<Node> node = Optional.of(folder);
    for (String part : path.split("/", -1)) {
      node = node.flatMap(parent -> parent.child(part));
    }
    return node;
  }

  private String text(String path) {
    Optional<Node> file = find(path).filter(Node::isFile);
    if (file.isEmpty()) {
      return "";
    }
    return UnusableHandIn.reading(
        ".git/" + path,
        () -> {
          try (InputStream in = file.get().content().get()) {
            return new String(in.readNBytes(LONGEST_TEXT), UTF_8);
          }
        });
  }
}
