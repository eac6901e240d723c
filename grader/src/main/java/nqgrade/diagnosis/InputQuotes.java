package nqgrade.diagnosis;

import java.util.List;
import nqgrade.finding.Finding;
import nqgrade.problem.Problem;
import nqgrade.problem.TestCase;

/** Input files as findings quote them. */
final class InputQuotes {
  private InputQuotes() {}

  static List<String> lines(List<TestCase> cases) {
    return cases.stream().map(TestCase::name).toList();
  }

  static TestCase last(List<TestCase> cases) {
    return cases.get(cases.size() - 1);
  }

  /** How a finding about one input begins. */
  static String opening(TestCase testCase) {
    return "Input \"" + testCase + "\": ";
  }

  /** The finding for a last line that is answered rightly alone, but not after these. */
  static Finding dependsOnEarlierLines(List<TestCase> input, String fault, Problem problem) {
    return afterEarlierLines(input, fault)
        .withAdvice(
            "Something carries over from one line to the next. Look for "
                + problem.usualState()
                + ", list or counter"
                + " that is not reset"
                + (input.size() == 2 ? "." : ", or an array with room for only so many lines."));
  }

  /** Likewise for a last line that gets no answer, which a skipped input explains as well. */
  static Finding skippedAfterEarlierLines(List<TestCase> input) {
    return afterEarlierLines(input, "writes no line for it")
        .withAdvice(
            "Check that your loop reads exactly one line each time round, and that nothing left"
                + " from an earlier line makes it skip one.");
  }

  private static Finding afterEarlierLines(List<TestCase> input, String fault) {
    int earlier = input.size() - 1;
    return Finding.of(
            "depends-on-earlier-lines",
            opening(last(input))
                + "your program gets this right alone, but "
                + fault
                + " after "
                + (earlier == 1 ? "\"" + input.get(0) + "\"" : earlier + " other lines")
                + ".")
        .withInput(lines(input));
  }
}
