package nqgrade.course;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import nqgrade.rubric.CheckPlan;
import nqgrade.rubric.CheckSelector;
import nqgrade.rubric.Rubric;
import nqgrade.rubric.Rule;
import nqgrade.scoring.Grade;
import nqgrade.text.Words;

/** Finds the JUnit checks that no part and no rule picks, so that failing them costs nothing. */
final class UnusedChecks {
  private static final int MOST_NAMED = 5;

  private UnusedChecks() {}

  /** Takes the list of checks from the grades' records, so it runs nothing. */
  static Optional<String> warning(List<Grade> grades, Rubric rubric) {
    if (!(rubric.assessment() instanceof CheckPlan plan)) {
      return Optional.empty();
    }
    List<CheckSelector> selectors =
        Stream.concat(
                plan.parts().stream().map(CheckPlan.Part::selector),
                rubric.rules().stream().map(Rule::onChecks).filter(Objects::nonNull))
            .toList();
    List<String> unused =
        grades.stream()
            .flatMap(grade -> Stream.ofNullable(grade.record()))
            .flatMap(record -> Stream.ofNullable(record.trial()))
            .flatMap(trial -> trial.performance().checks().stream())
            .map(result -> result.check())
            .distinct()
            .filter(check -> selectors.stream().noneMatch(selector -> selector.picks(check)))
            .map(check -> "`" + check.id() + "`")
            .toList();
    if (unused.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "no part or rule of the rubric picks "
            + (unused.size() > MOST_NAMED
                ? unused.size() + " checks, such as " + Words.and(unused.subList(0, MOST_NAMED))
                : Words.and(unused))
            + ". Failing such a check costs nothing and is not shown, so add it to a part, or"
            + " delete it");
  }
}
