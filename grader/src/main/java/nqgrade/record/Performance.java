package nqgrade.record;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import nqgrade.checks.CheckResult;
import nqgrade.finding.Finding;

/**
 * How a built program did.
 *
 * @param checks the results of JUnit checks, for a rubric that has them
 * @param pins for each board size, a {@link Pin} mark for each square, column by column
 * @param gaveRightBoard whether any output file held a right board
 * @param breaches the findings of each rule that the example run broke
 * @param findings why points were lost
 * @param notes what cost nothing
 */
public record Performance(
    List<Run> runs,
    List<CheckResult> checks,
    SortedMap<Integer, String> pins,
    boolean gaveRightBoard,
    Map<String, List<Finding>> breaches,
    List<Finding> findings,
    List<Finding> notes) {

  /** That of a submission with no program to run. */
  public static final Performance NONE =
      new Performance(
          List.of(),
          List.of(),
          Collections.emptySortedMap(),
          false,
          Map.of(),
          List.of(),
          List.of());

  public Performance withNote(Finding note) {
    return new Performance(
        runs,
        checks,
        pins,
        gaveRightBoard,
        breaches,
        findings,
        Stream.concat(notes.stream(), Stream.of(note)).toList());
  }

  public Optional<Run> run(String name) {
    return runs.stream().filter(run -> run.name().equals(name)).findFirst();
  }
}
