package nqgrade.assessment;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import nqgrade.checks.Check;
import nqgrade.checks.DiscoveredChecks;
import nqgrade.files.Trees;
import nqgrade.program.SubmissionBuilder;
import nqgrade.sandbox.Sandbox;
import nqgrade.text.InputException;

/**
 * Copies a rubric's checks for a kit. The copy holds the list of its checks, since a kit has no
 * reference to list them with.
 */
public final class CheckPacking {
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

  /** The folder for which the copy stands. */
  public Path original() {
    return assessment.source().folder();
  }

  /** Fills an empty folder with all the checks. */
  public void copyAll(Path copy, Sandbox sandbox, SubmissionBuilder builder) throws IOException {
    DiscoveredChecks all = assessment.discover(sandbox, builder);
    copy(all.filesWithout(Set.of()), copy);
    all.saveIn(copy);
  }

  /** Fills an empty folder with the checks that students may see. */
  public void copyOpen(Path copy, Sandbox sandbox, SubmissionBuilder builder) throws IOException {
    DiscoveredChecks all = assessment.discover(sandbox, builder);
    List<Check> hidden = all.checks().stream().filter(assessment::isHidden).toList();
    Set<String> hiddenFiles =
        hidden.stream().map(all::fileOf).collect(Collectors.toCollection(TreeSet::new));
    requireApart(all, hidden);
    copy(all.filesWithout(hiddenFiles), copy);
    CheckSource open = assessment.source().in(copy);
    if (hidden.isEmpty()) {
      all.saveIn(copy);
    } else if (all.checks().stream().map(all::fileOf).allMatch(hiddenFiles::contains)) {
      DiscoveredChecks.none(open.suite(builder)).saveIn(copy);
    } else {
      try {
        open.discover(sandbox, builder, assessment.timeLimit()).saveIn(copy);
      } catch (InputException e) {
        throw new InputException(
            "the open checks need something in a file of hidden checks (%s), which the students' kit leaves out. Move what both use into a file of its own. Without those files, %s"
                .formatted(
                    String.join(", ", hiddenFiles),
                    String.valueOf(e.getMessage()).replace(copy.toString(), original().toString())),
            e);
      }
    }
  }

  /** A kit holds a file whole or not at all, and predicts a part whole or not at all. */
  private void requireApart(DiscoveredChecks all, List<Check> hidden) {
    List<Check> open =
        all.checks().stream()
            .filter(check -> !hidden.contains(check))
            .filter(check -> assessment.openSelectors().anyMatch(picker -> picker.picks(check)))
            .toList();
    for (Check secret : hidden) {
      for (Check other : open) {
        if (all.fileOf(other).equals(all.fileOf(secret))) {
          throw new InputException(
              "%s holds both the hidden check `%s` and the open check `%s`, so students would get both or neither. Move the hidden checks into a class in a file of its own, and point their part's `tag` or `test` at that class"
                  .formatted(original().resolve(all.fileOf(secret)), secret.id(), other.id()));
        }
      }
    }
    for (CheckSelector selector : assessment.openSelectors().toList()) {
      for (Check secret : hidden.stream().filter(selector::picks).toList()) {
        throw selector.error(
            "this picks the hidden check `%s`, which the students' kit leaves out; pick only open checks here"
                .formatted(secret.id()));
      }
    }
  }

  private void copy(Set<String> files, Path copy) throws IOException {
    for (String name : files) {
      Trees.copy(original().resolve(name), copy.resolve(name));
    }
  }
}
