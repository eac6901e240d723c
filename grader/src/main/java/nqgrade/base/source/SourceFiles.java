package nqgrade.base.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.files.Trees;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A submission's files, each read and parsed at most once. For use by one thread. */
public final class SourceFiles {
  public static final int MAX_JAVA_FILES = 200;
  public static final int MAX_TOTAL_BYTES = 4 << 20;

  private final Path folder;
  private final List<String> provided;
  private final String runCommand;
  private @Nullable List<String> files;
  private @Nullable List<JavaFile> java;

  private SourceFiles(Path folder, List<String> provided, String runCommand) {
    this.folder = folder;
    this.provided = provided;
    this.runCommand = runCommand;
  }

  /** The sources in a folder that holds regular files only. */
  public static SourceFiles in(Path folder) {
    return ofWork(folder, List.of(), "");
  }

  /**
   * The sources of a student's work under a rubric.
   *
   * @param provided the paths, within the work, of the files that the course provides
   * @param runCommand the command that starts the program, or empty
   */
  public static SourceFiles ofWork(Path folder, List<String> provided, String runCommand) {
    return new SourceFiles(folder, provided, runCommand);
  }

  /** A template, which is a folder or a single file. */
  public static SourceFiles template(Path path) {
    if (Files.isDirectory(path)) {
      return in(path);
    }
    SourceFiles sources = in(path.toAbsolutePath().resolveSibling("."));
    sources.files = List.of(String.valueOf(path.getFileName()));
    return sources;
  }

  /**
   * The submission's own Java files, outermost first. Hidden files are left out, and so is a
   * subfolder with a Makefile of its own, unless the only sources are there.
   */
  public List<String> javaFiles() throws IOException {
    return outsideOtherProjects(files().stream().filter(Language.JAVA::owns).toList());
  }

  /**
   * The language of the work, or Java if it has no sources. Python beside another language is taken
   * for a helper script, unless the run command starts Python. Java that lies only in subfolders of
   * work in C or C++ is taken for a helper too, if the run command starts a program of the work's
   * own.
   */
  public Language language() throws IOException {
    List<String> sources = written();
    Stream<Language> started =
        runCommand.matches("(?s).*(\\bpython|\\.py\\b).*")
                && !runCommand.matches("(?s).*\\bjava\\b.*")
            ? Stream.of(Language.PYTHON)
            : Stream.empty();
    boolean javaIsHelper =
        runCommand.startsWith("./")
            && sources.stream().filter(Language.JAVA::owns).allMatch(name -> name.contains("/"));
    Stream<Language> compiled =
        javaIsHelper
            ? Stream.of(Language.CPP, Language.C, Language.JAVA)
            : Stream.of(Language.JAVA, Language.CPP, Language.C);
    return Stream.of(started, compiled, Stream.of(Language.PYTHON))
        .flatMap(languages -> languages)
        .filter(language -> sources.stream().anyMatch(language::owns))
        .findFirst()
        .orElse(Language.JAVA);
  }

  /**
   * The sources that the student wrote in the work's language, chosen as {@link #javaFiles} are.
   * C++ takes in the files of C, whose headers it shares.
   */
  public List<String> ownSources() throws IOException {
    Language language = language();
    return outsideOtherProjects(
        written().stream()
            .filter(
                name -> language.owns(name) || (language == Language.CPP && Language.C.owns(name)))
            .toList());
  }

  /** The sources in any language, but for those that the course provides. */
  private List<String> written() throws IOException {
    return files().stream()
        .filter(Language::isSource)
        .filter(name -> !provided.contains(name))
        .toList();
  }

  private List<String> outsideOtherProjects(List<String> all) throws IOException {
    Set<String> projects = new HashSet<>();
    for (String name : files()) {
      if (baseName(name).matches("(?i)(GNU)?makefile")) {
        projects.add(folderOf(name));
      }
    }
    List<String> outsideProjects = all.stream().filter(name -> !isInAnyOf(projects, name)).toList();
    return outsideProjects.isEmpty() ? all : outsideProjects;
  }

  /** Every file that is not hidden, outermost first. */
  public List<String> files() throws IOException {
    if (files == null) {
      files =
          Trees.files(folder).stream()
              .filter(name -> !name.startsWith(".") && !name.contains("/."))
              .sorted(Comparator.comparingInt(name -> StringUtils.countMatches(name, '/')))
              .toList();
    }
    return files;
  }

  /** One for each of {@link #javaFiles}; those past the limits are marked as too large. */
  public List<JavaFile> java() throws IOException {
    if (java == null) {
      List<JavaFile> found = new ArrayList<>();
      long total = 0;
      for (String name : javaFiles()) {
        long size = Files.size(folder.resolve(name));
        if (size <= JavaFile.MAX_BYTES
            && found.size() < MAX_JAVA_FILES
            && total + size <= MAX_TOTAL_BYTES) {
          total += size;
          found.add(JavaFile.of(name, text(name)));
        } else {
          found.add(JavaFile.tooLarge(name));
        }
      }
      java = found;
    }
    return java;
  }

  /** A file's text, as far as the size limit of a source file. */
  public String text(String name) throws IOException {
    return SourceText.of(folder.resolve(name));
  }

  public static String baseName(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** The name without its folder and its extension. */
  public static String stem(String name) {
    return baseName(name).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  private static String folderOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  private static boolean isInAnyOf(Set<String> subfolders, String name) {
    for (String outer = folderOf(name); !outer.isEmpty(); outer = folderOf(outer)) {
      if (subfolders.contains(outer)) {
        return true;
      }
    }
    return false;
  }
}
