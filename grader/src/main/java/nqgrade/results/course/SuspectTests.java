package nqgrade.results.course;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import nqgrade.base.text.Warning;
import nqgrade.base.text.Words;
import nqgrade.grading.assessment.GradedTest;
import nqgrade.grading.rubric.Rubric;
import nqgrade.model.BuildResult;
import nqgrade.model.SubmissionRecord;
import nqgrade.model.SubmissionResult;
import nqgrade.results.scoring.FailedTests;
import nqgrade.results.scoring.Grade;
import nqgrade.results.scoring.ReferenceDoubts;
import org.jspecify.annotations.Nullable;

/**
 * Warns of cases and checks that may themselves be wrong: those that the reference solution fails,
 * or, where no reference could be run, those that the whole class fails.
 */
final class SuspectTests {
  /** Fewer students than this may well all make the same mistake. */
  private static final int SMALLEST_CLASS = 5;

  private SuspectTests() {}

  /** Whether some student failed a test, so that the reference must show that it can be passed. */
  static boolean needsReference(List<SubmissionRecord> records, Rubric rubric) {
    return records.stream().anyMatch(record -> !FailedTests.of(record, rubric).isEmpty());
  }

  static List<Warning> warnings(
      List<Grade> grades, @Nullable SubmissionRecord reference, Rubric rubric) {
    List<Warning> warnings = new ArrayList<>();
    List<SubmissionRecord> tested = tested(grades);
    SubmissionResult result = reference == null ? null : reference.result();
    if (reference != null && result == null) {
      warnings.add(
          new Warning(
              "the reference solution could not be graded, so it does not show that the tests can"
                  + " be passed: "
                  + Optional.ofNullable(reference.error()).orElse("its folder holds no work")));
    } else if (reference != null) {
      ofReference(FailedTests.of(reference, rubric), grades, rubric)
          .map(Warning::new)
          .ifPresent(warnings::add);
    } else {
      rubric
          .material()
          .absentReference()
          .filter(name -> needsReference(tested, rubric))
          .map(
              name ->
                  "there is no folder `%s`, so no reference solution shows that the tests can be passed"
                      .formatted(name))
          .map(Warning::new)
          .ifPresent(warnings::add);
    }
    if (result == null || result.build().result() == BuildResult.Status.FAILED) {
      failedByAll(tested, rubric).map(Warning::new).ifPresent(warnings::add);
    }
    return warnings;
  }

  private static Optional<String> ofReference(
      FailedTests failed, List<Grade> grades, Rubric rubric) {
    if (failed.isEmpty()) {
      return Optional.empty();
    }
    long doubted = grades.stream().filter(ReferenceDoubts::areOpenFor).count();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "the reference solution fails %s, so the rubric or the reference is wrong; `nqgrade verify` shows how."
            .formatted(failed.words()));
    rubric.shortenedLimit().ifPresent(words -> sentences.add("It ran under " + words + "."));
    if (failed.tests().contains(FailedTests.BUILD)) {
      sentences.add("Until it builds, it does not show that the tests can be passed.");
    }
    if (doubted > 0) {
      sentences.add(
          "%s lost points where it does, and %s review."
              .formatted(Words.count(doubted, "student"), doubted == 1 ? "needs" : "need"));
    }
    return Optional.of(String.join(" ", sentences));
  }

  /** The records whose programs were run. The others neither pass nor fail a test. */
  private static Optional<String> failedByAll(List<SubmissionRecord> tested, Rubric rubric) {
    Map<GradedTest, Integer> failures = new LinkedHashMap<>();
    for (SubmissionRecord record : tested) {
      FailedTests.of(record, rubric).tests().forEach(test -> failures.merge(test, 1, Integer::sum));
    }
    failures.values().removeIf(count -> count < SMALLEST_CLASS);
    Set<GradedTest> suspects = new LinkedHashSet<>(failures.keySet());
    for (SubmissionRecord record : tested) {
      if (!suspects.isEmpty()) {
        suspects.removeAll(FailedTests.passedBy(record, rubric));
      }
    }
    return suspects.isEmpty()
        ? Optional.empty()
        : Optional.of(
            ("no student passed %s, so the fault may be the rubric's. To find out, run `nqgrade"
                    + " verify` with a working solution as `reference` under `material`")
                .formatted(new FailedTests(suspects).words()));
  }

  private static List<SubmissionRecord> tested(List<Grade> grades) {
    return grades.stream()
        .filter(grade -> grade.breakdown() != null)
        .flatMap(grade -> Stream.ofNullable(grade.record()))
        .filter(record -> record.result() != null)
        .toList();
  }
}
