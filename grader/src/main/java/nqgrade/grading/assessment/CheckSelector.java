package nqgrade.grading.assessment;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import nqgrade.base.files.Place;
import nqgrade.base.text.InputException;
import nqgrade.base.text.Words;
import nqgrade.grading.checks.host.DiscoveredChecks;
import nqgrade.model.Check;
import nqgrade.model.CheckResult;

/**
 * Picks JUnit checks by a {@code tag}, or by a {@code test}: a class with the classes nested in it,
 * or a class and a method.
 */
public final class CheckSelector {
  private static final Pattern END_OF_NAME = Pattern.compile("[.\\[]|$");

  private final Place place;
  private final String wanted;
  private final boolean byTag;

  /** {@code place} is the `tag` or `test` in the rubric. */
  public CheckSelector(Place place) {
    this.place = place;
    this.wanted = place.text();
    this.byTag = place.key().equals("tag");
  }

  public boolean picks(Check check) {
    return names(check).contains(wanted);
  }

  /** As the rubric has it, such as "tag: stack". */
  String written() {
    return place.key() + ": " + wanted;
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

  /** Refuses a selector that picks nothing, which every submission would pass. */
  void requireAny(List<Check> checks) {
    if (checks.stream().noneMatch(this::picks)) {
      throw place.error(
          Words.unknown(
              place.key(),
              wanted,
              checks.stream().flatMap(check -> names(check).stream()).distinct().toList()));
    }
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
    return place.error(message);
  }

  /** A check's tags, or the names of all that holds it: "A", "A.B", "A.B.m" and "A.B.m[2]". */
  private List<String> names(Check check) {
    if (byTag) {
      return check.tags();
    }
    return Stream.of(check.id().replaceAll("\\[\\d+]", ""), check.id())
        .flatMap(id -> END_OF_NAME.matcher(id).results().map(end -> id.substring(0, end.start())))
        .toList();
  }
}
