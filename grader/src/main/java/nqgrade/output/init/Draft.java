package nqgrade.output.init;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.Installation;
import nqgrade.base.files.Trees;
import nqgrade.base.text.Printable;
import nqgrade.output.report.YamlText;
import org.apache.commons.lang3.Strings;

/** A rubric that is being written, with the files that it names and what to tell the instructor. */
final class Draft {
  /** Holds what the rubric names, where no folder of the instructor's has just those files. */
  static final String OWN_FOLDER = "nqgrade-files";

  /** Text that needs no quotes, even within brackets. */
  private static final Pattern PLAIN =
      Pattern.compile(
          "(?i)(?!(null|true|false|yes|no|on|off|y|n)$)(-{0,2}|\\./)[a-z]([\\w ./=+-]*[\\w/])?");

  private final AssignmentFolder folder;
  private final String ownFolder;
  private final List<String> lines = new ArrayList<>();
  private final Map<String, String> limits = new LinkedHashMap<>();

  /** For each folder that the rubric names, its files and where each comes from. */
  private final Map<String, Map<String, Path>> material = new LinkedHashMap<>();

  private final List<String> found = new ArrayList<>();
  private final List<String> guessed = new ArrayList<>();
  private final List<String> toDo = new ArrayList<>();
  private boolean needsRegenerating;

  Draft(AssignmentFolder folder, String title) {
    this.folder = folder;
    ownFolder =
        Stream.iterate(1, number -> number + 1)
            .map(number -> number == 1 ? OWN_FOLDER : OWN_FOLDER + "-" + number)
            .filter(name -> Files.notExists(folder.path(name), LinkOption.NOFOLLOW_LINKS))
            .findFirst()
            .orElseThrow();
    line("format: 1");
    line("title: " + value(title));
  }

  /** Text as a value of YAML. */
  static String value(String text) {
    return PLAIN.matcher(text).matches() ? text : YamlText.key(text, UTF_8.newEncoder());
  }

  /** One value alone, or several as a list. */
  static String values(Collection<String> texts) {
    return texts.size() == 1 ? value(texts.iterator().next()) : list(texts);
  }

  static String list(Collection<String> texts) {
    return texts.stream().map(Draft::value).collect(Collectors.joining(", ", "[", "]"));
  }

  void line(String text) {
    lines.add(text);
  }

  void line(String text, String comment) {
    lines.add(commented(text, comment));
  }

  void limit(String key, String value, String comment) {
    limits.put(key, commented("  " + key + ": " + value, comment));
  }

  void found(String sentence) {
    found.add(sentence);
  }

  void guessed(String sentence) {
    guessed.add(sentence);
  }

  void toDo(String sentence) {
    toDo.add(sentence);
  }

  void regenerateFirst() {
    needsRegenerating = true;
  }

  boolean needsRegenerating() {
    return needsRegenerating;
  }

  /**
   * The name by which the rubric finds a folder with these files: that of the instructor's folder
   * which has just them, or else a new one in the own folder.
   */
  String folderOf(String ownName, Map<String, Path> files) {
    return named(existingFolderOf(files).orElse(ownFolder + "/" + ownName), files);
  }

  /** Likewise for a folder of the instructor's, whatever else it holds. */
  String named(String name, Map<String, Path> files) {
    material.put(name, files);
    return name;
  }

  /** A new folder with these files, and the name of each file and folder at its top. */
  List<String> itemsOf(String ownName, Map<String, Path> files) {
    String name = named(ownFolder + "/" + ownName, files);
    return files.keySet().stream()
        .map(file -> name + "/" + file.split("/", -1)[0])
        .distinct()
        .toList();
  }

  String text() {
    List<String> all = new ArrayList<>();
    all.add("# yaml-language-server: $schema=" + Installation.current().schema().toUri());
    all.add(
        "# Written by `nqgrade init`. Edit it freely, and test each edit with `nqgrade verify`.");
    all.addAll(lines);
    Collections.addAll(all, "", "limits:");
    all.addAll(limits.values());
    return String.join("\n", all) + "\n";
  }

  RubricWriter.Report report() {
    boolean own = material.keySet().stream().anyMatch(this::isOwn);
    return new RubricWriter.Report(
        own ? Optional.of(ownFolder) : Optional.empty(),
        List.copyOf(found),
        List.copyOf(guessed),
        List.copyOf(toDo),
        needsRegenerating);
  }

  /** Copies all that the rubric names into an empty folder, where it can be tried out. */
  void copyMaterialTo(Path copy) throws IOException {
    for (Map.Entry<String, Map<String, Path>> named : material.entrySet()) {
      Path target = Files.createDirectories(copy.resolve(named.getKey()));
      for (Map.Entry<String, Path> file : named.getValue().entrySet()) {
        Trees.copy(file.getValue(), target.resolve(file.getKey()));
      }
    }
  }

  /** Makes the own folder. The instructor's files are linked, so that later edits of them count. */
  void makeOwnFolder() throws IOException {
    for (Map.Entry<String, Map<String, Path>> named : material.entrySet()) {
      if (isOwn(named.getKey())) {
        fill(Files.createDirectories(folder.path(named.getKey())), named.getValue());
      }
    }
  }

  private void fill(Path target, Map<String, Path> files) throws IOException {
    Map<String, Map<String, Path>> subfolders = new TreeMap<>();
    for (Map.Entry<String, Path> file : files.entrySet()) {
      String[] steps = file.getKey().split("/", 2);
      if (steps.length == 2) {
        subfolders
            .computeIfAbsent(steps[0], name -> new TreeMap<>())
            .put(steps[1], file.getValue());
      } else if (file.getValue().startsWith(folder.root())) {
        Files.createSymbolicLink(target.resolve(steps[0]), target.relativize(file.getValue()));
      } else {
        Files.copy(file.getValue(), target.resolve(steps[0]));
      }
    }
    for (Map.Entry<String, Map<String, Path>> subfolder : subfolders.entrySet()) {
      Path place = target.resolve(subfolder.getKey());
      Optional<String> whole = existingFolderOf(subfolder.getValue());
      if (whole.isPresent()) {
        Files.createSymbolicLink(place, target.relativize(folder.path(whole.get())));
      } else {
        fill(Files.createDirectory(place), subfolder.getValue());
      }
    }
  }

  private Optional<String> existingFolderOf(Map<String, Path> files) {
    return files.entrySet().stream()
        .limit(1)
        .filter(file -> file.getValue().startsWith(folder.root()))
        .map(
            file ->
                Strings.CS.removeEnd(
                    folder.root().relativize(file.getValue()).toString(), "/" + file.getKey()))
        .filter(name -> folder.under(name).equals(files))
        .findFirst();
  }

  private boolean isOwn(String name) {
    return name.startsWith(ownFolder + "/");
  }

  private static String commented(String text, String comment) {
    return "%-38s  # %s".formatted(text, Printable.line(comment, 200));
  }
}
