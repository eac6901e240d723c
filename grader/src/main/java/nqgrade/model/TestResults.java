package nqgrade.model;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import nqgrade.base.finding.Finding;

/**
 * How a built program did.
 *
 * @param checks the results of JUnit checks, for a rubric that has them
 * @param resultMaps for each size, a mark for each case, which the report can draw
 * @param solvedAny whether any output file held a right answer that took some solving
 * @param violations the findings of each rule that the example run broke
 * @param caseMarks by the name of each run of several cases that did not pass, a {@link CaseStatus}
 *     mark for each of its cases; a stored record may lack them
 */
public record TestResults(
    List<RunResult> runs,
    List<CheckResult> checks,
    @JsonProperty("pins") SortedMap<Integer, String> resultMaps,
    @JsonProperty("gave_right_board") boolean solvedAny,
    @JsonProperty("breaches") Map<String, List<Finding>> violations,
    @JsonUnwrapped Explanation explanation,
    @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> caseMarks) {

  /** That of a submission with no program to run. */
  public static final TestResults NONE =
      new TestResults(
          List.of(),
          List.of(),
          Collections.emptySortedMap(),
          false,
          Map.of(),
          Explanation.NONE,
          Map.of());

  public TestResults {
    caseMarks = Objects.requireNonNullElse(caseMarks, Map.of());
  }

  public TestResults withFindings(List<Finding> more) {
    return new TestResults(
        runs, checks, resultMaps, solvedAny, violations, explanation.withFindings(more), caseMarks);
  }

  public TestResults withNote(Finding note) {
    return new TestResults(
        runs, checks, resultMaps, solvedAny, violations, explanation.withNote(note), caseMarks);
  }
}
