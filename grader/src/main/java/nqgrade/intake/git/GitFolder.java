package nqgrade.intake.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import nqgrade.intake.tree.ArchiveOpener;
import nqgrade.intake.tree.FileNode;
import nqgrade.intake.tree.UnusableSubmissionException;

/** A repository's own folder, read as plain files so that nothing in it can redirect git. */
public final class GitFolder {
  private static final Pattern HASH = Pattern.compile("[0-9a-f]{40}|[0-9a-f]{64}");
  private static final Pattern OBJECT_FOLDER = Pattern.compile("[0-9a-f]{2}|pack");
  private static final Pattern OBJECT_FILE = Pattern.compile("[\\w-]{1,100}(\\.pack|\\.idx)?");
  private static final Pattern TABLE_FILE = Pattern.compile("[\\w-]{1,100}\\.(ref|log)");
  private static final Pattern SHA_256 = Pattern.compile("(?i)objectformat *= *sha256");
  private static final int LONGEST_TEXT = 4 << 20;

  private final FileNode folder;

  private GitFolder(FileNode folder) {
    this.folder = folder;
  }

  /** The repository of a clone. A `.git` that is a file or a link leads elsewhere, and is none. */
  public static Optional<GitFolder> of(FileNode clone) {
    return isBare(clone)
        ? Optional.of(new GitFolder(clone))
        : clone.child(".git").filter(FileNode::isFolder).map(GitFolder::new);
  }

  public static boolean isBare(FileNode folder) {
    return folder.name().endsWith(".git") && folder.child("objects").isPresent();
  }

  /**
   * The id that HEAD names; empty before the first commit.
   *
   * @throws UnusableSubmissionException if it cannot be told
   */
  public Optional<String> head(ArchiveOpener archives) throws IOException {
    if (find("HEAD").isEmpty()) {
      return Optional.empty();
    }
    if (find("reftable/tables.list").isPresent()) {
      return headInReftable(archives);
    }
    String head = text("HEAD").strip();
    if (head.startsWith("ref: ")) {
      String branch = head.substring("ref: ".length());
      Optional<String> tip =
          find(branch)
              .map(loose -> text(branch).strip())
              .or(
                  () ->
                      text("packed-refs")
                          .lines()
                          .filter(line -> line.endsWith(" " + branch))
                          .map(line -> line.substring(0, line.indexOf(' ')))
                          .findFirst());
      if (tip.isEmpty()) {
        return tip;
      }
      head = tip.get();
    }
    if (!HASH.matcher(head).matches()) {
      throw UnusableSubmissionException.unreadable("HEAD", "it names no commit");
    }
    return Optional.of(head);
  }

  /** Reftable is git's binary format for branches. Git reads a copy, apart from the objects. */
  private Optional<String> headInReftable(ArchiveOpener archives) throws IOException {
    Path ours = emptyRepository(archives, "refstorage=reftable\n");
    Path tables = Files.createDirectory(ours.resolve("reftable"));
    List<String> names = text("reftable/tables.list").lines().distinct().toList();
    for (String name : names) {
      FileNode table =
          find("reftable/" + name)
              .filter(file -> file.isFile() && TABLE_FILE.matcher(name).matches())
              .orElseThrow(
                  () ->
                      UnusableSubmissionException.unreadable(
                          "reftable", "it is damaged or incomplete"));
      archives.spool(table, tables.resolve(name));
    }
    Files.write(tables.resolve("tables.list"), names);
    try (GitProcess id = GitProcess.inIsolated(ours, "rev-parse", "--quiet", "--verify", "HEAD");
        GitProcess branch = GitProcess.inIsolated(ours, "symbolic-ref", "--quiet", "HEAD")) {
      Optional<String> head = id.next('\n').filter(HASH.asMatchPredicate());
      if (head.isEmpty() && branch.next('\n').isEmpty()) {
        throw UnusableSubmissionException.unreadable(
            "reftable", "that takes git 2.45 or later, and an undamaged clone");
      }
      return head;
    }
  }

  private Path emptyRepository(ArchiveOpener archives, String extensions) throws IOException {
    Path ours = Files.createDirectory(archives.scratch().newPath());
    Files.createDirectory(ours.resolve("refs"));
    Files.createDirectory(ours.resolve("objects"));
    Files.writeString(ours.resolve("HEAD"), "ref: refs/heads/main\n");
    Files.writeString(
        ours.resolve("config"),
        "[core]\nrepositoryformatversion=1\n[extensions]\n"
            + (SHA_256.matcher(text("config")).find() ? "objectformat=sha256\n" : "")
            + extensions);
    return ours;
  }

  /**
   * Makes a repository of our own that holds this one's objects and nothing else: not its
   * configuration, hooks, replacements or alternates.
   */
  Path isolate(ArchiveOpener archives) throws IOException {
    Path ours = emptyRepository(archives, "");
    Path objects = ours.resolve("objects");
    for (FileNode group : find("objects").map(FileNode::children).orElse(List.of())) {
      if (group.isFolder() && OBJECT_FOLDER.matcher(group.name()).matches()) {
        share(group, objects.resolve(group.name()), archives);
      }
    }
    return ours;
  }

  private static void share(FileNode group, Path target, ArchiveOpener archives)
      throws IOException {
    List<FileNode> files = group.children();
    if (group.path() != null) {
      // A link among the objects could lead to another student's, and a pipe would block git.
      if (files.stream().allMatch(FileNode::isFile)) {
        Files.createSymbolicLink(target, group.path());
      }
      return;
    }
    Files.createDirectory(target);
    for (FileNode file : files) {
      if (file.isFile() && OBJECT_FILE.matcher(file.name()).matches()) {
        archives.spool(file, target.resolve(file.name()));
      }
    }
  }

  private Optional<FileNode> find(String path) {
    Optional<FileNode> node = Optional.of(folder);
    for (String part : path.split("/", -1)) {
      node = node.flatMap(parent -> parent.child(part));
    }
    return node;
  }

  private String text(String path) {
    Optional<FileNode> file = find(path).filter(FileNode::isFile);
    if (file.isEmpty()) {
      return "";
    }
    return UnusableSubmissionException.reading(
        ".git/" + path,
        () -> {
          try (InputStream in = file.get().content().get()) {
            return new String(in.readNBytes(LONGEST_TEXT), UTF_8);
          }
        });
  }
}
