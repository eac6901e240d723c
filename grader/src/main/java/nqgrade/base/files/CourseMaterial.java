package nqgrade.base.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.base.text.Words;

/**
 * The files that a rubric names. Each is looked for beside the rubric and then in the built-in
 * assignment that {@code from} names, so that a copy of a built-in rubric works anywhere.
 */
public final class CourseMaterial {
  /** A place in the rubric that names a file or folder needed for grading. */
  public record Use(Place place, Path path) {
    /** Whether it names files of a set or of the example. */
    public boolean namesCases() {
      return Set.of("folder", "file", "expected", "input", "output").contains(place.key());
    }

    public boolean isTemplate() {
      return place.key().equals("template");
    }
  }

  /** What a rubric is read for, which decides what may be absent from its material. */
  public enum Purpose {
    GRADING,
    /** A student's check. The rubric may be a kit's, which lacks all that is hidden. */
    CHECKING,
    /** Writing the expected outputs, which may therefore be absent or out of date. */
    REGENERATING
  }

  private final Purpose purpose;
  private final Set<Path> hidden = new HashSet<>();
  private final YamlValue section;
  private final List<Path> folders = new ArrayList<>();
  private final List<Use> uses = new ArrayList<>();
  private final Optional<Path> template;

  public CourseMaterial(YamlValue section, Path rubric, Path assignments, Purpose purpose) {
    this.purpose = purpose;
    this.section = section.allow("from", "template", "reference", "submissions");
    folders.add(rubric.toAbsolutePath().resolveSibling(".").normalize());
    section.find("from").ifPresent(name -> folders.add(assignments.resolve(name.text())));
    template = section.find("template").map(this::folder);
    referenceIfPresent()
        .ifPresent(path -> checkLinks(new Use(section.get("reference").place(), path), List.of()));
  }

  public Purpose purpose() {
    return purpose;
  }

  /**
   * Keeps a file or folder out of the students' kit, also where it lies inside one that is packed.
   */
  public Path hide(Path path) {
    hidden.add(path);
    return path;
  }

  public boolean isHidden(Path path) {
    return hidden.stream().anyMatch(path::startsWith);
  }

  /** Whether a file or folder is hidden, or holds something that is. */
  public boolean overlapsHidden(Path path) {
    Path real = realPath(path);
    return isHidden(path)
        || hidden.stream()
            .anyMatch(
                secret ->
                    secret.startsWith(path)
                        || realPath(secret).startsWith(real)
                        || real.startsWith(realPath(secret)));
  }

  /**
   * Refuses a link from what students get into hidden cases or the reference. Call it once the
   * whole rubric is read, when all that is hidden is known.
   */
  public void refuseLinksToSecrets(Predicate<Use> given) {
    List<MaterialLinks.Secret> secrets = new ArrayList<>();
    hidden.forEach(path -> secrets.add(new MaterialLinks.Secret(path, "hidden cases")));
    referenceIfPresent()
        .ifPresent(path -> secrets.add(new MaterialLinks.Secret(path, "the reference solution")));
    uses.stream().filter(given).forEach(use -> checkLinks(use, secrets));
  }

  /** The reference solution, if the rubric names one and it is there. */
  public Optional<Path> referenceIfPresent() {
    return folderIfPresent("reference");
  }

  /** The rubric's words for a reference solution that is not there. */
  public Optional<String> absentReference() {
    return section
        .find("reference")
        .filter(name -> referenceIfPresent().isEmpty())
        .map(YamlValue::text);
  }

  /** The example submissions, if the rubric names them and they are there. */
  public Optional<Path> submissionsIfPresent() {
    return folderIfPresent("submissions");
  }

  private Optional<Path> folderIfPresent(String key) {
    return section.find(key).stream()
        .flatMap(this::candidates)
        .filter(Files::isDirectory)
        .findFirst();
  }

  public Path fileOrFolder(YamlValue name) {
    return use(name, locate(name, "file or folder", Files::exists));
  }

  /**
   * A file of expected output. When regenerating, one that is absent will lie beside the rubric.
   */
  public Path output(YamlValue name) {
    return purpose == Purpose.REGENERATING && candidates(name).noneMatch(Files::exists)
        ? candidates(name).findFirst().orElseThrow()
        : file(name);
  }

  /** What a student starts from. */
  public Optional<Path> template() {
    return template;
  }

  /** A model solution. Grading does not need it, so it is looked for only when asked. */
  public Path reference() {
    return locate(section.get("reference"), "folder", Files::isDirectory);
  }

  /** Example submissions, each filed with its grade. */
  public Optional<Path> submissions() {
    return section.find("submissions").map(name -> locate(name, "folder", Files::isDirectory));
  }

  public List<Use> uses() {
    return List.copyOf(uses);
  }

  /** Every file and folder that the rubric names and that exists. */
  public List<Path> everything() {
    Stream<Path> solutions =
        Stream.of("reference", "submissions")
            .flatMap(key -> section.find(key).stream())
            .flatMap(this::candidates);
    return Stream.concat(uses.stream().map(Use::path), solutions.filter(Files::exists)).toList();
  }

  public Path file(YamlValue name) {
    return use(name, locate(name, "file", Files::isRegularFile));
  }

  public Path folder(YamlValue name) {
    return use(name, folderNamedBy(name));
  }

  /** The folder that {@link #folder} gives, without noting another use of it. */
  public Path folderNamedBy(YamlValue name) {
    return locate(name, "folder", Files::isDirectory);
  }

  private static Path realPath(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException absent) {
      return path;
    }
  }

  private Path use(YamlValue place, Path path) {
    Use use = new Use(place.place(), path);
    checkLinks(use, List.of());
    uses.add(use);
    return path;
  }

  private void checkLinks(Use use, List<MaterialLinks.Secret> secrets) {
    // Sets may share cases by links, and are read by their own rules.
    if (!use.namesCases()) {
      MaterialLinks.check(use, secrets, folders.get(0));
    }
  }

  private Stream<Path> candidates(YamlValue name) {
    return folders.stream().distinct().map(folder -> folder.resolve(name.text()).normalize());
  }

  private Path locate(YamlValue name, String kind, Predicate<Path> exists) {
    return candidates(name)
        .filter(exists)
        .findFirst()
        .orElseThrow(
            () ->
                name.error(
                    "there is no %s `%s` in %s; correct the name, or put it there"
                        .formatted(
                            kind, name.text(), Words.or(folders.stream().distinct().toList()))));
  }
}
