package nqgrade.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import nqgrade.text.Words;

/**
 * The files that a rubric names. Each is looked for beside the rubric and then in the built-in
 * assignment that {@code from} names, so that a copy of a built-in rubric works anywhere.
 */
public final class CourseMaterial {
  /** A place in the rubric that names a file or folder needed for grading. */
  public record Use(YamlValue place, Path path) {}

  private final YamlValue section;
  private final List<Path> folders = new ArrayList<>();
  private final List<Use> uses = new ArrayList<>();
  private final Optional<Path> template;

  public CourseMaterial(YamlValue section, Path rubric, Path assignments) {
    this.section = section.allow("from", "template", "reference", "submissions");
    folders.add(rubric.toAbsolutePath().resolveSibling(".").normalize());
    section.find("from").ifPresent(name -> folders.add(assignments.resolve(name.text())));
    template = section.find("template").map(this::folder);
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
    return use(name, locate(name, "folder", Files::isDirectory));
  }

  private Path use(YamlValue place, Path path) {
    uses.add(new Use(place, path));
    return path;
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
