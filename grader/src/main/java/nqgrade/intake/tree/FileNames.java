package nqgrade.intake.tree;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.TextFile;
import nqgrade.base.text.Printable;
import nqgrade.base.text.Words;

/**
 * Tests on a file's name, such as whether it is an archive or an editor's clutter, and the way that
 * names are quoted in messages.
 */
public final class FileNames {
  private static final Pattern ARCHIVE =
      Pattern.compile("(?is)(.+?)\\.(?:zip|tgz|tbz2|7z|rar|tar(?:\\.(?:gz|bz2|xz|zst))?)");
  private static final Set<String> CLUTTER =
      Set.of(
          ".git",
          ".hg",
          ".svn",
          "__macosx",
          ".ds_store",
          "thumbs.db",
          "desktop.ini",
          ".idea",
          ".vscode",
          ".history",
          ".ipynb_checkpoints",
          "nqgrade.jar");

  /** Folders that package managers, build tools and editors fill, often with thousands of files. */
  private static final Set<String> TOOL_FOLDERS =
      Set.of(
          "node_modules",
          ".npm",
          ".venv",
          "site-packages",
          "__pycache__",
          ".tox",
          ".nox",
          ".conda",
          ".mypy_cache",
          ".pytest_cache",
          ".ruff_cache",
          ".gradle",
          ".m2",
          ".metadata",
          ".vs",
          ".cache",
          ".ccls-cache",
          "cmake-build-debug",
          "cmake-build-release");

  private FileNames() {}

  /** A name stored as bytes: UTF-8 if it can be, and otherwise Latin-1, which loses nothing. */
  public static String decode(byte[] name) {
    return new String(name, TextFile.charsetOf(name, StandardCharsets.ISO_8859_1));
  }

  /** Whether a system, an editor, a package manager or our own kit put it there. */
  public static boolean isClutter(String name) {
    return CLUTTER.contains(name.toLowerCase(Locale.ROOT))
        || isInToolFolder(name)
        || name.startsWith("._")
        || name.endsWith("Zone.Identifier");
  }

  /**
   * Whether a path is, or leads through, a folder such as node_modules. Unlike .git, nothing in it
   * is ever read, so it need not be listed.
   */
  public static boolean isInToolFolder(String path) {
    return Stream.of(path.toLowerCase(Locale.ROOT).split("/")).anyMatch(TOOL_FOLDERS::contains);
  }

  public static boolean isArchive(FileNode node) {
    return node.isFile() && ARCHIVE.matcher(node.name()).matches();
  }

  public static String withoutArchiveExtension(String name) {
    Matcher archive = ARCHIVE.matcher(name);
    return archive.matches() ? archive.group(1) : name;
  }

  /** The folder that unpacking or cloning makes: "HW1" for "HW1.zip" and "HW1.git". */
  public static String asFolder(String name) {
    return withoutArchiveExtension(name).replaceFirst("(?<=.)\\.(git|jar|gz|bz2)$", "");
  }

  public static String join(String folder, String name) {
    return folder.isEmpty() || name.isEmpty() ? folder + name : folder + "/" + name;
  }

  /** The name between backticks, on one line and of a length that fits in a sentence. */
  public static String shown(String name) {
    return "`" + Printable.line(name, 120) + "`";
  }

  /** The first few names, and how many more there are. */
  public static String shown(List<String> names) {
    return Words.andAtMost(5, names.stream().map(FileNames::shown).toList());
  }
}
