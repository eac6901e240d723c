package nqgrade.output.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Trees;
import nqgrade.base.files.YamlValue;
import nqgrade.base.text.InputException;
import nqgrade.grading.rubric.Rubric;
import nqgrade.intake.tree.FileNames;
import nqgrade.results.folder.ResultsFolder;

/** Where a rubric's solutions and hidden material lie. {@link SecretSearch} looks for copies. */
final class SecretFiles {
  /** What a secret is part of. */
  enum Kind {
    REFERENCE("the reference"),
    EXAMPLE("an example submission"),
    HIDDEN_SET("a hidden set"),
    HIDDEN_CHECKS("the hidden checks"),
    RUBRIC("the rubric, with all that it hides");

    final String words;

    Kind(String words) {
      this.words = words;
    }

    boolean isSolution() {
      return this == REFERENCE || this == EXAMPLE;
    }
  }

  /** A file or folder that students must not get, with its files. */
  record Place(Kind kind, Path path, List<Path> files) {}

  /** Files that are alike in many folders, and say nothing of an assignment. */
  private static final Pattern HOUSEKEEPING =
      Pattern.compile("(^|/)\\.(git(ignore|attributes|keep)?|DS_Store)(/|$)");

  private final Rubric rubric;
  private final CourseMaterial material;
  private final List<Place> places = new ArrayList<>();
  private final Set<Path> leftOut = new TreeSet<>();

  SecretFiles(Rubric rubric, Optional<PackedChecks> checks) throws IOException {
    this.rubric = rubric;
    this.material = rubric.material();
    for (Path reference : material.referenceIfPresent().stream().toList()) {
      List<Path> files =
          filesIn(reference).stream()
              .filter(file -> !belongsToOtherMaterial(file, reference))
              .toList();
      places.add(new Place(Kind.REFERENCE, reference, files));
    }
    for (Path folder : material.submissionsIfPresent().stream().toList()) {
      for (Path example : Trees.children(folder)) {
        add(Kind.EXAMPLE, example);
      }
    }
    for (CourseMaterial.Use use : material.uses()) {
      if (material.isHidden(use.path())) {
        add(Kind.HIDDEN_SET, use.path());
      }
    }
    for (Path file : filesOfCases().filter(material::isHidden).toList()) {
      if (places.stream()
          .noneMatch(one -> one.kind == Kind.HIDDEN_SET && file.startsWith(one.path))) {
        add(Kind.HIDDEN_SET, file);
      }
    }
    for (PackedChecks packed : checks.filter(PackedChecks::hidesSome).stream().toList()) {
      Map<Path, ContentFingerprint> open =
          packed.files().material().stream()
              .collect(
                  Collectors.toMap(
                      file -> file.origin().source(), ZipBuilder.Material::fingerprint));
      for (Path file : filesIn(packed.use().path())) {
        // A file that was packed without its hidden methods is still a secret as a whole.
        if (!ContentFingerprint.of(file).equals(open.get(file))) {
          add(Kind.HIDDEN_CHECKS, file);
        }
      }
    }
    if (new StudentRubric(rubric).hidesSomething()) {
      add(Kind.RUBRIC, rubric.source().file());
    }
  }

  List<Place> places() {
    return List.copyOf(places);
  }

  /** The files of the example and of the open sets, apart from links to hidden ones. */
  List<Path> openCases() throws IOException {
    List<Path> files = new ArrayList<>(filesOfCases().toList());
    for (CourseMaterial.Use use : material.uses()) {
      if (use.namesCases()) {
        files.addAll(filesIn(use.path()));
      }
    }
    List<Path> open = new ArrayList<>();
    for (Path file : new TreeSet<>(files)) {
      if (!material.isHidden(file) && !leadsToHidden(file)) {
        open.add(file);
      }
    }
    return open;
  }

  /** Whether a file lies in hidden material once its links are followed. */
  boolean leadsToHidden(Path file) throws IOException {
    Path real = Files.exists(file) ? file.toRealPath() : file;
    for (Place place : places) {
      // A hidden file that is itself a link does not make a secret of the open file that it names.
      if (!place.kind.isSolution() && real.startsWith(withRealFolder(place.path))) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a file stays out of the kit because of where it lies: it is in a hidden set, or in a
   * secret place inside a folder that is packed. A solution stays out only where nothing can miss
   * it; a validator or a build might.
   */
  boolean leavesOut(PackedFile file) {
    Path source = file.source();
    Path packed = file.use().path();
    if (file.use().namesCases()) {
      return material.isHidden(source);
    }
    boolean needsNoSolution = file.use().isTemplate() || file.isForSimilarity();
    for (Path around = source;
        around != null && !around.equals(packed);
        around = around.getParent()) {
      if (around.endsWith(".git")
          || (file.use().isTemplate()
              && FileNames.isInToolFolder(String.valueOf(around.getFileName())))) {
        return true;
      }
      Path here = around;
      if (ResultsFolder.holdsResults(here)
          || places.stream()
              .anyMatch(
                  one -> one.path.equals(here) && (needsNoSolution || !one.kind.isSolution()))) {
        leftOut.add(here);
        return true;
      }
    }
    return false;
  }

  /** What {@link #leavesOut} has taken out of the folders that are packed. */
  List<Path> leftOut() {
    return List.copyOf(leftOut);
  }

  /** Whether an example submission is filed with the most that can be earned. */
  boolean earnsFullMarks(Path example) {
    try {
      YamlValue score = YamlValue.read(example.resolve("expected.yaml")).get("score");
      return score.number().compareTo(rubric.mostPoints()) >= 0;
    } catch (InputException notFiled) {
      return false;
    }
  }

  private void add(Kind kind, Path path) throws IOException {
    places.add(new Place(kind, path, filesIn(path)));
  }

  /** The template may lie inside the reference, and with {@code reference: .} everything does. */
  private boolean belongsToOtherMaterial(Path file, Path reference) {
    Stream<Path> others =
        rubric.source().file().startsWith(reference)
            ? Stream.concat(material.everything().stream(), Stream.of(rubric.source().file()))
            : material.template().stream();
    return others.anyMatch(other -> file.startsWith(other) && !reference.startsWith(other));
  }

  private Stream<Path> filesOfCases() {
    return rubric.assessment().caseFiles().stream();
  }

  private static Path withRealFolder(Path path) throws IOException {
    return Files.isDirectory(path)
        ? path.toRealPath()
        : path.resolveSibling(".").toRealPath().resolve(path.getFileName());
  }

  /** A file itself, or a folder's files. */
  private static List<Path> filesIn(Path path) throws IOException {
    return (Files.isDirectory(path) ? Trees.files(path) : List.of(""))
        .stream()
            .filter(name -> !HOUSEKEEPING.matcher(path.getFileName() + "/" + name).find())
            .map(path::resolve)
            .filter(Files::isRegularFile)
            .toList();
  }
}
