package nqgrade.grading.assessment;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import nqgrade.base.files.AtomicFile;
import nqgrade.base.files.CourseMaterial;
import nqgrade.base.files.Trees;
import nqgrade.base.source.JavaText;
import nqgrade.base.source.SourceFiles;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.checks.host.CheckTrial;
import nqgrade.grading.checks.host.DiscoveredChecks;
import nqgrade.grading.checks.host.FileDependencies;
import nqgrade.grading.checks.host.MixedSource;
import nqgrade.grading.program.SubmissionBuilder;
import nqgrade.model.Check;
import nqgrade.sandbox.Sandbox;

/**
 * Copies a rubric's checks for a kit. The copy holds the list of its checks, since a kit has no
 * reference to list them with.
 */
public final class CheckPacking {
  private static final int MOST_NAMED = 8;

  private final CheckAssessment assessment;

  private CheckPacking(CheckAssessment assessment) {
    this.assessment = assessment;
  }

  /** Empty for an assessment without JUnit checks. */
  public static Optional<CheckPacking> of(Assessment assessment) {
    return assessment instanceof CheckAssessment checks
        ? Optional.of(new CheckPacking(checks))
        : Optional.empty();
  }

  /** Where the rubric names the folder for which the copy stands. */
  public CourseMaterial.Use use() {
    return new CourseMaterial.Use(assessment.source().folderPlace(), original());
  }

  public boolean hasHiddenPart() {
    return assessment.parts().stream().anyMatch(CheckPart::hidden);
  }

  /** Fills an empty folder with all the checks. */
  public void copyAll(Path copy, Sandbox sandbox, SubmissionBuilder builder) throws IOException {
    DiscoveredChecks all = assessment.discover(sandbox, builder);
    copy(all.fileNames(), copy);
    all.saveIn(copy);
  }

  /**
   * Fills an empty folder with the checks that students may see, and what those need.
   *
   * @return the resources that were left out though no hidden check mentions them
   */
  public List<Path> copyOpen(Path copy, Sandbox sandbox, SubmissionBuilder builder)
      throws IOException {
    DiscoveredChecks all = assessment.discover(sandbox, builder);
    List<Check> hidden = all.checks().stream().filter(assessment::isHidden).toList();
    requireOpenSelectors(hidden);
    Set<String> hiddenFiles =
        hidden.stream().map(all::fileOf).collect(Collectors.toCollection(TreeSet::new));
    Set<String> openFiles =
        all.checks().stream().filter(this::isOpen).map(all::fileOf).collect(Collectors.toSet());
    List<Check> open =
        all.checks().stream()
            .filter(
                check ->
                    hiddenFiles.contains(all.fileOf(check))
                        ? isOpen(check)
                        : openFiles.contains(all.fileOf(check)))
            .toList();
    Map<String, String> openParts = new TreeMap<>();
    for (String mixed : hiddenFiles.stream().filter(openFiles::contains).toList()) {
      openParts.put(mixed, openPart(mixed, all, openFiles));
    }
    CheckSource inCopy = assessment.source().in(copy);
    if (open.isEmpty()) {
      DiscoveredChecks.none(inCopy.suite(builder)).saveIn(copy);
      return List.of();
    }

    Duration limit = assessment.timeLimit();
    FileDependencies dependencies = all.dependencies(openFiles, hiddenFiles, openParts);
    CheckTrial before =
        dependencies.needsTrial()
            ? assessment.source().tryOut(all, open, sandbox, builder, limit)
            : CheckTrial.NONE;
    Set<String> needed = dependencies.ofOpenChecks(before);
    copy(needed, copy);
    for (Map.Entry<String, String> part : openParts.entrySet()) {
      AtomicFile.write(copy.resolve(part.getKey()), part.getValue());
    }
    Set<String> leftOut = new TreeSet<>(all.fileNames());
    leftOut.removeAll(needed);
    openParts.keySet().forEach(mixed -> leftOut.add("the hidden part of " + mixed));
    DiscoveredChecks packed;
    try {
      packed = inCopy.discover(sandbox, builder, limit);
    } catch (InputException e) {
      throw lacking(
          leftOut, String.valueOf(e.getMessage()).replace(copy.toString(), original().toString()));
    }
    Set<String> lost = new TreeSet<>(open.stream().map(Check::id).toList());
    packed.checks().forEach(check -> lost.remove(check.id()));
    if (!before.passed().isEmpty()) {
      Set<String> passed = inCopy.tryOut(packed, packed.checks(), sandbox, builder, limit).passed();
      before.passed().stream().filter(id -> !passed.contains(id)).forEach(lost::add);
    }
    for (Check secret : packed.checks().stream().filter(assessment::isHidden).toList()) {
      throw new InputException(
          "the hidden check `%s` would be in the students' kit with the open ones. Move it into a class in a file of its own"
              .formatted(secret.id()));
    }
    for (String id : lost) {
      throw lacking(leftOut, "the check `" + id + "` no longer passes");
    }
    packed.saveIn(copy);
    return leftOut.stream().filter(dependencies::isUnexplained).map(original()::resolve).toList();
  }

  private static InputException lacking(Set<String> leftOut, String effect) {
    return new InputException(
        "the open checks need something that the students' kit leaves out with the hidden checks (%s). Move code that both kinds use into a file of its own, and write the full name of a resource in an open check that reads it. Without those files, %s"
            .formatted(Words.andAtMost(MOST_NAMED, List.copyOf(leftOut)), effect));
  }

  /** The text of a source with both kinds of check, without those that are not open. */
  private String openPart(String mixed, DiscoveredChecks all, Set<String> openFiles)
      throws IOException {
    Map<Boolean, List<Check>> byOpenness =
        all.checks().stream()
            .filter(check -> all.fileOf(check).equals(mixed))
            .collect(Collectors.partitioningBy(this::isOpen));
    List<Check> open = byOpenness.getOrDefault(true, List.of());
    List<Check> others = byOpenness.getOrDefault(false, List.of());
    String usingIt =
        openFiles.stream()
            .filter(name -> !name.equals(mixed))
            .map(name -> JavaText.codeOnly(all.textOf(name)))
            .filter(code -> code.contains(SourceFiles.stem(mixed)))
            .collect(Collectors.joining("\n"));
    try {
      return MixedSource.openPart(mixed, all.textOf(mixed), open, others, usingIt);
    } catch (MixedSource.Inseparable e) {
      Check secret = others.stream().filter(assessment::isHidden).findFirst().orElseThrow();
      throw new InputException(
          "%s holds both the hidden check `%s` and the open check `%s`, and they cannot safely be parted: %s. Move the hidden checks into a class in a file of its own, and point their part's `tag` or `test` at that class"
              .formatted(original().resolve(mixed), secret.id(), open.get(0).id(), e.getMessage()),
          e);
    }
  }

  /** Refuses an open part or rule that picks a hidden check, as a kit could not decide it. */
  private void requireOpenSelectors(List<Check> hidden) {
    for (CheckSelector selector : assessment.openSelectors().toList()) {
      for (Check secret : hidden.stream().filter(selector::picks).toList()) {
        throw selector.error(
            "this picks the hidden check `%s`, which the students' kit leaves out; pick only open checks here"
                .formatted(secret.id()));
      }
    }
  }

  private boolean isOpen(Check check) {
    return !assessment.isHidden(check)
        && assessment.openSelectors().anyMatch(picker -> picker.picks(check));
  }

  private Path original() {
    return assessment.source().folder();
  }

  private void copy(Set<String> files, Path copy) throws IOException {
    for (String name : files) {
      Trees.copy(original().resolve(name), copy.resolve(name));
    }
  }
}
