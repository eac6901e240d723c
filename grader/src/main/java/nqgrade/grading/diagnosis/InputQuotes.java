package nqgrade.grading.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import nqgrade.base.finding.Finding;
import nqgrade.base.finding.FindingCode;
import nqgrade.base.text.OutputExcerpt;
import nqgrade.base.text.Printable;
import nqgrade.base.text.ShellCommand;
import nqgrade.base.text.Words;
import nqgrade.grading.program.JudgedRun;
import nqgrade.problems.FileCase;
import nqgrade.problems.JudgedOutput;
import nqgrade.problems.Problem;
import nqgrade.problems.TestCase;
import org.apache.commons.lang3.StringUtils;

/** Input files as findings quote them. */
final class InputQuotes {
  private static final int INPUT_LINES_SHOWN = 5;

  /** A longer input file is named, and not spelled out in a command. */
  private static final int LONGEST_FILE_TYPED = 160;

  private InputQuotes() {}

  static TestCase last(List<TestCase> cases) {
    return cases.get(cases.size() - 1);
  }

  /** How a finding about one input begins. */
  static String opening(TestCase testCase) {
    return "Input \"" + testCase + "\": ";
  }

  /** A finding with the input of a launch to try. */
  static Finding withInputOf(Finding finding, JudgedRun run) throws IOException {
    return run.cases().get(0) instanceof FileCase
        ? withInputFile(finding, run)
        : finding.withInput(TestCase.names(run.cases()));
  }

  /** Likewise, and it begins by naming that input if it is a single line. */
  static Finding about(Finding finding, JudgedRun run) {
    Finding named =
        run.cases().size() > 1
            ? finding
            : finding.withWords(
                opening(run.cases().get(0)) + StringUtils.uncapitalize(finding.message()),
                finding.advice());
    return named.withInput(TestCase.names(run.cases()));
  }

  /**
   * A finding on a case that is a whole file, with that file's name, its arguments and some lines.
   */
  static Finding withInputFile(Finding fault, JudgedRun run) throws IOException {
    TestCase asked = run.cases().get(0);
    String text = new String(asked.input(), UTF_8);
    List<String> given = new ArrayList<>();
    if (!asked.arguments().isEmpty()) {
      given.add(
          "arguments: "
              + Printable.line(
                  asked.arguments().stream()
                      .map(ShellCommand::quoted)
                      .collect(Collectors.joining(" ")),
                  200));
    }
    given.addAll(excerpt(text, run.output().firstWrongLine()));
    if (!given.isEmpty() && !fault.evidence().isEmpty()) {
      given.add("");
    }
    Finding finding =
        Finding.of(fault.code(), "")
            .withWords(
                "Input " + asked.name() + ": " + StringUtils.uncapitalize(fault.message()),
                fault.advice())
            .withEvidence(given)
            .withEvidence(fault.evidence());
    return text.length() + text.lines().count() * 2 <= LONGEST_FILE_TYPED
        ? finding.withInput(text.lines().toList(), asked.arguments())
        : finding.withAdvice(
            "The whole input is the course's file %s, which has %s."
                .formatted(asked.name(), Words.count(text.lines().count(), "line")));
  }

  /**
   * The lines around the one whose output is first wrong, if that is known; otherwise the first.
   */
  private static List<String> excerpt(String input, Optional<JudgedOutput.LinePlace> wrong) {
    long count = input.lines().count();
    // Only where each input line has its line of output does the number of one lead to the other.
    long near =
        wrong
            .filter(place -> count - place.of() == 0 || count - place.of() == 1)
            .map(place -> place.number() + count - place.of())
            .orElse(1L);
    if (near <= INPUT_LINES_SHOWN) {
      return OutputExcerpt.of(input, INPUT_LINES_SHOWN).stream()
          .map(line -> "input:     " + line)
          .toList();
    }
    long first = Math.min(near, count) - INPUT_LINES_SHOWN / 2;
    List<String> shown = new ArrayList<>();
    for (String line : input.lines().skip(first - 1).limit(INPUT_LINES_SHOWN).toList()) {
      shown.add("input line " + (first + shown.size()) + ": " + Printable.line(line, 200));
    }
    return shown;
  }

  /** The finding for a line that is answered rightly alone, but not in this input file. */
  static Finding dependsOnOtherLines(
      TestCase blamed, List<TestCase> input, String fault, Problem problem) {
    return amongOtherLines(blamed, input, fault)
        .withAdvice(
            "Something carries over from one line to the next. Look for "
                + problem.usualState()
                + ", list or counter"
                + " that is not reset"
                + (input.size() == 2 ? "." : ", or an array with room for only so many lines."));
  }

  /** Likewise for a last line that gets no answer, which a skipped input explains as well. */
  static Finding skippedAfterEarlierLines(List<TestCase> input) {
    return amongOtherLines(last(input), input, "writes no line for it")
        .withAdvice(
            "Check that your loop reads exactly one line each time round, and that nothing left"
                + " from an earlier line makes it skip one.");
  }

  private static Finding amongOtherLines(TestCase blamed, List<TestCase> input, String fault) {
    int earlier = input.size() - 1;
    String where =
        !blamed.equals(last(input))
            ? "in a file of " + input.size() + " lines"
            : "after " + (earlier == 1 ? "\"" + input.get(0) + "\"" : earlier + " other lines");
    return Finding.of(
            FindingCode.DEPENDS_ON_EARLIER_LINES,
            opening(blamed)
                + "your program gets this right alone, but "
                + fault
                + " "
                + where
                + ".")
        .withInput(TestCase.names(input));
  }
}
