package nqgrade.diagnosis;

import java.util.List;
import nqgrade.finding.Finding;
import nqgrade.problem.Instance;

/** Input files as findings quote them. */
final class Inputs {
  private Inputs() {}

  static List<String> lines(List<Instance> instances) {
    return instances.stream().map(Instance::toString).toList();
  }

  static Instance last(List<Instance> instances) {
    return instances.get(instances.size() - 1);
  }

  /** How a finding about one instance begins. */
  static String opening(Instance instance) {
    return "Input \"" + instance + "\": ";
  }

  /** The finding for a last line that is answered rightly alone, but not after these. */
  static Finding dependsOnEarlierLines(List<Instance> input, String fault) {
    return afterEarlierLines(input, fault)
        .withAdvice(
            "Something carries over from one line to the next. Look for a board, list or counter"
                + " that is not reset"
                + (input.size() == 2 ? "." : ", or an array with room for only so many lines."));
  }

  /** Likewise for a last line that gets no answer, which a skipped input explains as well. */
  static Finding skippedAfterEarlierLines(List<Instance> input) {
    return afterEarlierLines(input, "writes no line for it")
        .withAdvice(
            "Check that your loop reads exactly one line each time round, and that nothing left"
                + " from an earlier line makes it skip one.");
  }

  private static Finding afterEarlierLines(List<Instance> input, String fault) {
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
