package nqgrade.grading.assessment;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nqgrade.base.files.Place;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.checks.host.DiscoveredChecks;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;
import org.apache.commons.io.FilenameUtils;

/**
 * Picks JUnit checks by their tags, or by the names under {@code test}: a class with the classes
 * nested in it, or a class and a method. In a name, * stands for any text.
 */
public final class CheckSelector {
  private static final Pattern END_OF_NAME = Pattern.compile("[.\\[]|$");

  private final List<Place> wanted;
  private final boolean byTag;

  /** {@code wanted} are the one or more values of a `tag` or `test` in the rubric. */
  public CheckSelector(List<Place> wanted) {
    this.wanted = List.copyOf(wanted);
    this.byTag = wanted.get(0).key().equals("tag");
  }

  public boolean picks(Check check) {
    List<String> names = names(check);
    return wanted.stream().anyMatch(one -> isAmong(one, names));
  }

  /** As the rubric has it, such as "tag: stack". */
  String written() {
    return wanted.get(0).key()
        + ": "
        + wanted.stream().map(Place::text).collect(Collectors.joining(", "));
  }

  /** The picked checks that did not pass. */
  List<CheckResult> failures(List<CheckResult> results) {
    if (!results.isEmpty()) {
      requireAny(results.stream().map(CheckResult::check).toList());
    }
    return results.stream()
        .filter(result -> picks(result.check()) && result.status() != CheckResult.Status.PASSED)
        .toList();
  }

  /** Refuses a name that picks nothing, which every submission would pass. */
  void requireAny(List<Check> checks) {
    List<String> known =
        checks.stream().flatMap(check -> names(check).stream()).distinct().toList();
    for (Place one : wanted) {
      if (!isAmong(one, known)) {
        throw one.error(
            !byTag && one.text().contains("*")
                ? "`%s` fits no check. A check's name has its package and class, as in `%s`"
                    .formatted(
                        one.text(), checks.isEmpty() ? "school.StackTest.pop" : checks.get(0).id())
                : Words.unknown(one.key(), one.text(), known));
      }
    }
  }

  private boolean isAmong(Place one, List<String> names) {
    return byTag
        ? names.contains(one.text())
        : names.stream().anyMatch(name -> FilenameUtils.wildcardMatch(name, one.text()));
  }

  /** Refuses a selector that picks a disabled check, which every submission would fail. */
  void requireEnabled(DiscoveredChecks checks) {
    List<Check> disabled =
        checks.checks().stream().filter(this::picks).filter(checks::isDisabled).toList();
    if (!disabled.isEmpty()) {
      Check first = disabled.get(0);
      throw error(
          "this picks %s, %s`%s` in %s. Every student would fail a check that is marked @Disabled or @Ignore. To run such checks, add `run-disabled: true` under `checks`; or else delete them"
              .formatted(
                  Words.count(disabled.size(), "disabled check"),
                  disabled.size() > 1 ? "such as " : "",
                  first.id(),
                  checks.fileOf(first)));
    }
  }

  /** A mistake at this selector's line of the rubric. */
  InputException error(String message) {
    return wanted.get(0).error(message);
  }

  /** A check's tags, or the names of all that holds it: "A", "A.B", "A.B.m" and "A.B.m[2]". */
  private List<String> names(Check check) {
    if (byTag) {
      return check.tags();
    }
    return Stream.of(check.method(), check.id())
        .flatMap(id -> END_OF_NAME.matcher(id).results().map(end -> id.substring(0, end.start())))
        .toList();
  }
}
